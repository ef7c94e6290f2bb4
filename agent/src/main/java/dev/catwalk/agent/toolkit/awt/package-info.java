/** Frames and pictures of Swing, and of AWT's buffer strategies. */
@NullMarked
package dev.catwalk.agent.toolkit.awt;

import org.jspecify.annotations.NullMarked;
