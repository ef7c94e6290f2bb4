/** The registry: which objects are tracked, and their indexes, names, outers and flags. */
@NullMarked
package dev.catwalk.runtime.object;

import org.jspecify.annotations.NullMarked;
