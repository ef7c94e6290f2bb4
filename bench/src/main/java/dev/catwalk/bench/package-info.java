/** The list of rows, and the command that runs them. */
@NullMarked
package dev.catwalk.bench;

import org.jspecify.annotations.NullMarked;
