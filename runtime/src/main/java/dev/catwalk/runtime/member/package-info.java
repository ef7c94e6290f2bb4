/** Reads the game's fields and getters without side effects, as MEMBER and COND name them. */
@NullMarked
package dev.catwalk.runtime.member;

import org.jspecify.annotations.NullMarked;
