/** Answers questions about the tracked objects. */
@NullMarked
package dev.catwalk.runtime.query;

import org.jspecify.annotations.NullMarked;
