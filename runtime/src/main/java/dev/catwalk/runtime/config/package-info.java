/**
 * Config properties: fields that load from ini files through class defaults, and can be tuned live.
 */
@NullMarked
package dev.catwalk.runtime.config;

import org.jspecify.annotations.NullMarked;
