/** Adapters that find the frames and pixels of the toolkits that games draw with. */
@NullMarked
package dev.catwalk.agent.toolkit;

import org.jspecify.annotations.NullMarked;
