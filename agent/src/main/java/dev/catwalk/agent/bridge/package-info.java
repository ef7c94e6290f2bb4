/** The one class that woven code calls, and its link to the runtime. */
@NullMarked
package dev.catwalk.agent.bridge;

import org.jspecify.annotations.NullMarked;
