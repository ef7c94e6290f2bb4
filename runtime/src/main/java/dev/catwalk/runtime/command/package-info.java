/** The command language's grammar, which commands, rules and ini lines share. */
@NullMarked
package dev.catwalk.runtime.command;

import org.jspecify.annotations.NullMarked;
