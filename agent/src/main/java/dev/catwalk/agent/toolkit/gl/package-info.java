/** The OpenGL toolkits, and their windows. */
@NullMarked
package dev.catwalk.agent.toolkit.gl;

import org.jspecify.annotations.NullMarked;
