/** The {@code suggest} command, which infers rules from the loaded classes. */
@NullMarked
package dev.catwalk.runtime.suggest;

import org.jspecify.annotations.NullMarked;
