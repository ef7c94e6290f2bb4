/** Where the game's frames end, and work that must run between them. */
@NullMarked
package dev.catwalk.runtime.frame;

import org.jspecify.annotations.NullMarked;
