/** Walks the heap from statics and threads, while the game runs. */
@NullMarked
package dev.catwalk.runtime.heap;

import org.jspecify.annotations.NullMarked;
