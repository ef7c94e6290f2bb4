/** The rules that ship in the jar for known engines. */
@NullMarked
package dev.catwalk.runtime.preset;

import org.jspecify.annotations.NullMarked;
