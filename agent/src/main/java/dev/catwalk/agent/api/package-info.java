/** Connects the game's own copies of the API jar, and turns its annotations into rules. */
@NullMarked
package dev.catwalk.agent.api;

import org.jspecify.annotations.NullMarked;
