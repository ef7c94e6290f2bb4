/** The pauses that a game with a large heap suffers while a tool looks at its objects. */
@NullMarked
package dev.catwalk.bench.heap;

import org.jspecify.annotations.NullMarked;
