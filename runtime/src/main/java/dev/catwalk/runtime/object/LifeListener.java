package dev.catwalk.runtime.object;

import org.jspecify.annotations.Nullable;

/** Hears of the beginning and the end of objects whose rules name phases. */
public interface LifeListener {
  /** On the constructing thread, as the first constructor starts. */
  void constructed(TrackedObject entry, @Nullable TrackedObject creator);

  /** On the housekeeper's thread. */
  void collected(TrackedObject entry);
}
