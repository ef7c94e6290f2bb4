/** Tells whether a game's own Java can load Catwalk. */
@NullMarked
package dev.catwalk.agent.doctor;

import org.jspecify.annotations.NullMarked;
