package dev.catwalk.agent.loggers;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.log.Categories;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The game's loggers, held weakly, each at the level that the user asked for. Hooks call this while
 * the game holds its library's locks, so it takes no lock of its own.
 */
final class KnownLoggers {
  private final Map<String, List<Known>> byName = new ConcurrentHashMap<>();
  private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
  private final Categories categories;
  private volatile boolean released;

  KnownLoggers(Categories categories) {
    this.categories = categories;
  }

  /** The logger is new to us, or the game has just set its level, which the user's then beats. */
  void adopt(LoggerLevels library, Object logger, String name, boolean levelWasSet) {
    forgetCollected();
    Known known = find(name, logger);
    if (known == null) {
      known = new Known(library, logger, name, collected);
      List<Known> added = List.of(known);
      byName.merge(name, added, (a, b) -> Stream.concat(a.stream(), b.stream()).toList());
    } else if (levelWasSet) {
      known.imposed = null;
    }
    apply(known);
  }

  void applyAll() {
    byName.values().forEach(namesakes -> namesakes.forEach(this::apply));
  }

  /** Puts the game's levels back for good. */
  void release() {
    released = true;
    applyAll();
  }

  Set<String> names() {
    return byName.keySet();
  }

  /** The level that the game itself gave the logger, or null if there is no such logger. */
  @Nullable Verbosity gameLevel(String name) {
    for (Known known : byName.getOrDefault(name, List.of())) {
      Object logger = known.get();
      if (logger != null) {
        return known.imposed == null ? known.library.effectiveLevel(logger) : known.gameLevel;
      }
    }
    return null;
  }

  private @Nullable Known find(String name, Object logger) {
    for (Known known : byName.getOrDefault(name, List.of())) {
      if (known.refersTo(logger)) {
        return known;
      }
    }
    return null;
  }

  /** Repeats, because another thread may change what is wanted meanwhile. */
  private void apply(Known known) {
    Object logger = known.get();
    for (Verbosity wanted = wanted(known);
        logger != null && wanted != known.imposed;
        wanted = wanted(known)) {
      if (known.imposed == null) {
        known.ownLevel = known.library.ownLevel(logger);
        known.gameLevel = known.library.effectiveLevel(logger);
      }
      known.imposed = wanted;
      if (wanted == null) {
        known.library.restore(logger, known.ownLevel);
      } else {
        known.library.setLevel(logger, wanted);
      }
    }
  }

  private @Nullable Verbosity wanted(Known known) {
    return released ? null : categories.askedOfLogger(known.name);
  }

  private void forgetCollected() {
    while (collected.poll() instanceof Known gone) {
      byName.computeIfPresent(
          gone.name,
          (name, all) -> {
            List<Known> rest = all.stream().filter(known -> !known.refersTo(null)).toList();
            return rest.isEmpty() ? null : rest;
          });
    }
  }

  private static final class Known extends WeakReference<Object> {
    final LoggerLevels library;
    final String name;
    volatile @Nullable Verbosity imposed;
    volatile @Nullable Object ownLevel;
    volatile Verbosity gameLevel = Verbosity.LOG;

    Known(LoggerLevels library, Object logger, String name, ReferenceQueue<Object> queue) {
      super(logger, queue);
      this.library = library;
      this.name = name;
    }
  }
}
