/** The {@code track} rule, which joins the registry and the lifecycle. */
@NullMarked
package dev.catwalk.runtime.track;

import org.jspecify.annotations.NullMarked;
