/** The command line: finds a game, attaches to it and sends it commands. */
@NullMarked
package dev.catwalk.agent.client;

import org.jspecify.annotations.NullMarked;
