/** Rules: commands that stay in force until they are undone. */
@NullMarked
package dev.catwalk.runtime.rule;

import org.jspecify.annotations.NullMarked;
