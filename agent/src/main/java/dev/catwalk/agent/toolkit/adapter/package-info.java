/** What every adapter is, and how it calls the game's own copy of a library. */
@NullMarked
package dev.catwalk.agent.toolkit.adapter;

import org.jspecify.annotations.NullMarked;
