/** Rows 11 to 13: screenshots of an OpenGL surface, with no window. */
@NullMarked
package dev.catwalk.bench.shot;

import org.jspecify.annotations.NullMarked;
