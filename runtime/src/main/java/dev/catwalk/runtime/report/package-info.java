/** Bug reports: one HTML page with all that Catwalk knows of the game. */
@NullMarked
package dev.catwalk.runtime.report;

import org.jspecify.annotations.NullMarked;
