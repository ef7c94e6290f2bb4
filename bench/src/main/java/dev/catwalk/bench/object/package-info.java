/** What tracking objects and following their lives costs a game. */
@NullMarked
package dev.catwalk.bench.object;

import org.jspecify.annotations.NullMarked;
