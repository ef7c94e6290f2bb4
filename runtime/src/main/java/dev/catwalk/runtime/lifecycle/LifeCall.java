package dev.catwalk.runtime.lifecycle;

import dev.catwalk.api.Phase;
import dev.catwalk.runtime.object.TrackedObject;

/**
 * One finished call of a lifecycle method other than a tick.
 *
 * @param method such as {@code Actor.beginPlay}
 */
public record LifeCall(
    TrackedObject object,
    Phase phase,
    String method,
    String thread,
    long frame,
    long startNanos,
    long endNanos) {}
