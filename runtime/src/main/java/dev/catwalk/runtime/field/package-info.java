/** Reads and writes the game's fields on a user's command. */
@NullMarked
package dev.catwalk.runtime.field;

import org.jspecify.annotations.NullMarked;
