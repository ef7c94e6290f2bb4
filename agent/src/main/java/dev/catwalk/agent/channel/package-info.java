/** The Unix-domain socket between a game and its clients, from both ends. */
@NullMarked
package dev.catwalk.agent.channel;

import org.jspecify.annotations.NullMarked;
