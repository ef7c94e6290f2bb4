package dev.catwalk.runtime.recorder;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The recent pauses for garbage collection. There are none on a Java without jdk.management. */
final class GcPauses {
  private volatile @Nullable GcListener listener;
  private boolean closed;

  /** Loads many classes, so it is for a thread of ours. */
  synchronized void start() {
    if (!closed && ModuleLayer.boot().findModule("jdk.management").isPresent()) {
      GcListener made = new GcListener();
      made.listen();
      listener = made;
    }
  }

  boolean areHeard() {
    return listener != null;
  }

  /** See {@link GcListener#poll}. */
  long poll() {
    GcListener open = listener;
    return open == null ? 0 : open.poll();
  }

  List<GcPause> recent() {
    GcListener open = listener;
    return open == null ? List.of() : open.pauses();
  }

  synchronized void close() {
    closed = true;
    GcListener open = listener;
    listener = null;
    if (open != null) {
      open.close();
    }
  }
}
