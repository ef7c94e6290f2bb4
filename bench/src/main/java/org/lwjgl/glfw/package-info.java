/** A stand-in for GLFW, so that the shipped jar reads a surface that has no window. */
@NullMarked
package org.lwjgl.glfw;

import org.jspecify.annotations.NullMarked;
