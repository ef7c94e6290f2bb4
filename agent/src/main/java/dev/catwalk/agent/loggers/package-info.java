/** Brings the game's own loggers under the {@code log} command, and their lines into the log. */
@NullMarked
package dev.catwalk.agent.loggers;

import org.jspecify.annotations.NullMarked;
