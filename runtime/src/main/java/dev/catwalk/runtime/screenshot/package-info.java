/** Screenshots: requests, the cameras that serve them, and PNG files written on our own threads. */
@NullMarked
package dev.catwalk.runtime.screenshot;

import org.jspecify.annotations.NullMarked;
