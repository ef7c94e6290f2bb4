/** Finds the engines that have presets in the class loaders of the game. */
@NullMarked
package dev.catwalk.agent.preset;

import org.jspecify.annotations.NullMarked;
