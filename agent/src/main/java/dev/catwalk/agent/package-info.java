/** The agent's entry point, and the one object that wires and closes everything. */
@NullMarked
package dev.catwalk.agent;

import org.jspecify.annotations.NullMarked;
