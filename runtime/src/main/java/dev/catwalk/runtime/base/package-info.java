/** What every subject stands on: the home folder, threads, health and state that ends at detach. */
@NullMarked
package dev.catwalk.runtime.base;

import org.jspecify.annotations.NullMarked;
