/** Rewrites classes so that their methods call the bridge. */
@NullMarked
package dev.catwalk.agent.weave;

import org.jspecify.annotations.NullMarked;
