/** Finds the game's toolkits, and gives each copy an adapter from the packages below. */
@NullMarked
package dev.catwalk.agent.toolkit;

import org.jspecify.annotations.NullMarked;
