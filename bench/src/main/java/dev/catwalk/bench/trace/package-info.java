/** The rows on woven methods. */
@NullMarked
package dev.catwalk.bench.trace;

import org.jspecify.annotations.NullMarked;
