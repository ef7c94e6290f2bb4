/** Makes an engine draw one frame on a large target, for {@code HighResShot}. */
@NullMarked
package dev.catwalk.agent.toolkit.gl.redirect;

import org.jspecify.annotations.NullMarked;
