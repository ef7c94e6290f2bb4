/** What config properties cost. */
@NullMarked
package dev.catwalk.bench.config;

import org.jspecify.annotations.NullMarked;
