/** Follows tracked objects through the phases of their lives. */
@NullMarked
package dev.catwalk.runtime.lifecycle;

import org.jspecify.annotations.NullMarked;
