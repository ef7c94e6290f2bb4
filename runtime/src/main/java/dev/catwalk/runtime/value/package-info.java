/** Values as people type them, in commands and ini files, and as the game's fields hold them. */
@NullMarked
package dev.catwalk.runtime.value;

import org.jspecify.annotations.NullMarked;
