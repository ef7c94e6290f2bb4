/** Reads a frame back from OpenGL, through any binding. */
@NullMarked
package dev.catwalk.agent.toolkit.gl.readback;

import org.jspecify.annotations.NullMarked;
