/** The one object that wires the runtime's subjects together and closes them. */
@NullMarked
package dev.catwalk.runtime;

import org.jspecify.annotations.NullMarked;
