/** Steps of the build. They are not in the jar. */
@NullMarked
package dev.catwalk.agent.build;

import org.jspecify.annotations.NullMarked;
