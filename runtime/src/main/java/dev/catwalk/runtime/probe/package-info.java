/** What the runtime asks of a weaver, and how woven calls come back to it. */
@NullMarked
package dev.catwalk.runtime.probe;

import org.jspecify.annotations.NullMarked;
