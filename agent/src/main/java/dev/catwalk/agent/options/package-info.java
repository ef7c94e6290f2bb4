/** The options that follow -javaagent or the client's attach. */
@NullMarked
package dev.catwalk.agent.options;

import org.jspecify.annotations.NullMarked;
