/** What all rows share: forked JVMs, their readings, and goals. */
@NullMarked
package dev.catwalk.bench.harness;

import org.jspecify.annotations.NullMarked;
