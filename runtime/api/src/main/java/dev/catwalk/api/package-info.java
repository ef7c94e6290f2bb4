/** For games that can change their source. It needs nothing else, and works without the agent. */
@NullMarked
package dev.catwalk.api;

import org.jspecify.annotations.NullMarked;
