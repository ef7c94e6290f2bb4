package dev.catwalk.runtime.lifecycle;

import static java.util.Objects.requireNonNull;

import dev.catwalk.api.Phase;
import dev.catwalk.runtime.object.History;
import dev.catwalk.runtime.object.Relations;
import dev.catwalk.runtime.object.TrackedObject;
import java.util.List;

/**
 * Moves an object from phase to phase on its own thread, and notices a move that is out of order.
 */
final class Transitions {
  private static final int DESTROYED =
      TrackedObject.BEGIN_DESTROYED | TrackedObject.FINISH_DESTROYED;

  private final Lifecycle lifecycle;
  private final Relations relations;

  Transitions(Lifecycle lifecycle, Relations relations) {
    this.lifecycle = lifecycle;
    this.relations = relations;
  }

  /** Returns false for a call that only repeats the current state, and may. */
  boolean begin(TrackedObject entry, Object object, PhaseSite site, long now) {
    if (site.mayRepeat() && isAlreadySo(entry, site.phase())) {
      return false;
    }
    switch (site.phase()) {
      case BEGIN_PLAY -> {
        if (entry.is(Stage.PLAYING) && !entry.is(DESTROYED)) {
          lifecycle.report(Check.BEGIN_TWICE, entry, object, site, "");
        }
        entry.life = (entry.life & ~(Stage.ENDED | Stage.TICKED | DESTROYED)) | Stage.PLAYING;
      }
      case END_PLAY -> {
        relations.remember(entry, object);
        entry.life = (entry.life & ~Stage.PLAYING) | Stage.ENDED;
      }
      case DESTROY -> {
        if (entry.is(TrackedObject.BEGIN_DESTROYED)) {
          lifecycle.report(Check.DESTROY_TWICE, entry, object, site, "");
        }
        relations.remember(entry, object);
        entry.life |= TrackedObject.BEGIN_DESTROYED;
      }
      // A pool brings a destroyed object back by initialising it again.
      default -> entry.life &= entry.is(DESTROYED) ? ~(DESTROYED | Stage.PLAYING) : -1;
    }
    lifecycle.note(entry, site.phase(), now);
    return true;
  }

  /** The outermost method of a phase has returned. */
  void finish(TrackedObject entry, Object object, PhaseSite site) {
    if (site.phase() == Phase.INIT) {
      entry.life |= TrackedObject.INITIALISED;
    } else if (site.phase() == Phase.BEGIN_PLAY) {
      checkComponents(entry, object, site);
    } else if (site.phase() == Phase.DESTROY) {
      entry.life |= TrackedObject.FINISH_DESTROYED;
      // Destroy may be what ends play, so this is judged only now.
      if (entry.is(Stage.PLAYING)) {
        lifecycle.report(Check.NO_ENDPLAY, entry, object, site, "");
      }
    }
  }

  /** Any tick but a second or later one of a playing object. */
  void unusualTick(TrackedObject entry, Object object, PhaseSite site) {
    if (!entry.is(Stage.TICKED) || !lifecycle.isCurrent(entry)) {
      long now = System.nanoTime();
      lifecycle.historyOf(entry, now);
      lifecycle.note(entry, Phase.TICK, now);
      entry.life |= Stage.TICKED;
    }
    // Without a begin-play phase, nothing would tell that an object has begun again.
    boolean seesBegin =
        requireNonNull(entry.type().tracking()).phases().containsKey(Phase.BEGIN_PLAY);
    if (entry.is(TrackedObject.BEGIN_DESTROYED) || (entry.is(Stage.ENDED) && seesBegin)) {
      lifecycle.report(Check.LATE_TICK, entry, object, site, "");
    } else if (!seesBegin) {
      entry.life |= Stage.PLAYING;
    } else if (!entry.is(Stage.PLAYING | TrackedObject.ADOPTED)) {
      lifecycle.report(Check.EARLY_TICK, entry, object, site, "");
    }
  }

  private static boolean isAlreadySo(TrackedObject entry, Phase phase) {
    return switch (phase) {
      case BEGIN_PLAY -> entry.is(Stage.PLAYING);
      case END_PLAY -> entry.is(Stage.ENDED) || !entry.is(Stage.PLAYING | TrackedObject.ADOPTED);
      case DESTROY -> entry.is(TrackedObject.BEGIN_DESTROYED);
      default -> entry.is(TrackedObject.INITIALISED);
    };
  }

  private void checkComponents(TrackedObject entry, Object object, PhaseSite site) {
    History history = requireNonNull(entry.history);
    List<TrackedObject> parts = history.parts;
    history.parts = null;
    // A constructor that is the begin-play may have more to do in a subclass.
    for (TrackedObject part :
        parts == null || site.method().isConstructor() ? List.<TrackedObject>of() : parts) {
      Object component = part.get();
      boolean waits = !part.is(Stage.PLAYING | Stage.ENDED | DESTROYED | TrackedObject.FAILED);
      if (component != null
          && waits
          && lifecycle.isCurrent(part)
          && relations.isInside(part, component, object)) {
        lifecycle.report(Check.COMPONENT, entry, object, site, ", " + relations.nameOf(component));
        return;
      }
    }
  }
}
