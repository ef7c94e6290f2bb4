/** Moonlit Garden, a small Java2D game with Unreal's object model and three optional bugs. */
@NullMarked
package dev.catwalk.demo;

import org.jspecify.annotations.NullMarked;
