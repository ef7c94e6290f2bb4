/** Says why an object is alive, and which destroyed objects should not be. */
@NullMarked
package dev.catwalk.runtime.leak;

import org.jspecify.annotations.NullMarked;
