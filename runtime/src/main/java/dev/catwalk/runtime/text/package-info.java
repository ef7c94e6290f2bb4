/** Matching, suggesting and laying out text. */
@NullMarked
package dev.catwalk.runtime.text;

import org.jspecify.annotations.NullMarked;
