/** Frames and pictures of JavaFX. */
@NullMarked
package dev.catwalk.agent.toolkit.fx;

import org.jspecify.annotations.NullMarked;
