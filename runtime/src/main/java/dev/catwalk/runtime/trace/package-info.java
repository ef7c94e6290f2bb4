/** The {@code trace} rule: log lines woven into the game's methods. */
@NullMarked
package dev.catwalk.runtime.trace;

import org.jspecify.annotations.NullMarked;
