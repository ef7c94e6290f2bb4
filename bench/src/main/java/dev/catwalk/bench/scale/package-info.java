/** Times every command, through each interface, on games of growing size. */
@NullMarked
package dev.catwalk.bench.scale;

import org.jspecify.annotations.NullMarked;
