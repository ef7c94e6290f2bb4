/** Runs commands, whether they come from the client, JMX, an option or an ini file. */
@NullMarked
package dev.catwalk.runtime.console;

import org.jspecify.annotations.NullMarked;
