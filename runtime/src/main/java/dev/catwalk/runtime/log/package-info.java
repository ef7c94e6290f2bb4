/** Categories and their levels, and the way from a game's thread to the log file. */
@NullMarked
package dev.catwalk.runtime.log;

import org.jspecify.annotations.NullMarked;
