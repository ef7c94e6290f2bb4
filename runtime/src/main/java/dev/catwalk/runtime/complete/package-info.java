/** Completes a command that is being typed, from its usage and the live game. */
@NullMarked
package dev.catwalk.runtime.complete;

import org.jspecify.annotations.NullMarked;
