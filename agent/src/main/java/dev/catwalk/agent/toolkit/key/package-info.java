/** The {@code key} rule. */
@NullMarked
package dev.catwalk.agent.toolkit.key;

import org.jspecify.annotations.NullMarked;
