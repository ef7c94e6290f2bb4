/** What it costs to bring Catwalk into a game: at its start, on attach, and while idle. */
@NullMarked
package dev.catwalk.bench.start;

import org.jspecify.annotations.NullMarked;
