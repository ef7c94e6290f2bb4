/** The rows on log calls. */
@NullMarked
package dev.catwalk.bench.log;

import org.jspecify.annotations.NullMarked;
