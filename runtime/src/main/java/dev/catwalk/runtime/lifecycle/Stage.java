package dev.catwalk.runtime.lifecycle;

import dev.catwalk.api.Phase;
import dev.catwalk.runtime.object.TrackedObject;

/** The bits of an entry's life that only the lifecycle uses. */
final class Stage {
  static final int PLAYING = 1 << 7;

  /** The first of five bits that say which phases' methods are running. */
  static final int IN_PHASE = 1 << 8;

  static final int ENDED = 1 << 13;

  /** Since the last begin-play. */
  static final int TICKED = 1 << 14;

  /** The top bits tell under which set of rules the others were noted. */
  static final int EPOCH_SHIFT = 16;

  /** What stays true when the rules change. */
  static final int LASTING =
      TrackedObject.CONSTRUCTING
          | TrackedObject.FAILED
          | TrackedObject.INITIALISED
          | TrackedObject.BEGIN_DESTROYED
          | TrackedObject.FINISH_DESTROYED;

  private Stage() {}

  static int inPhase(Phase phase) {
    return IN_PHASE << phase.ordinal();
  }
}
