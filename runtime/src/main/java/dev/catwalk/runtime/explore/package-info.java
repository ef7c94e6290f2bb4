/** Shows a game's classes and members to somebody who does not have its source. */
@NullMarked
package dev.catwalk.runtime.explore;

import org.jspecify.annotations.NullMarked;
