package dev.catwalk.runtime.lifecycle;

import dev.catwalk.api.Phase;
import dev.catwalk.runtime.object.Tracking;
import dev.catwalk.runtime.text.Typos;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** The faults that {@code life check} finds, each with the phases that a rule must name for it. */
public enum Check {
  SUPER("does not call the method that it overrides"),
  BEGIN_TWICE("begins play a second time without having ended it", Phase.BEGIN_PLAY),
  EARLY_TICK("ticks before it has begun play", Phase.BEGIN_PLAY, Phase.TICK),
  LATE_TICK("ticks after it has ended play or been destroyed", Phase.TICK),
  COMPONENT("returns before a component that was made with it has begun play", Phase.BEGIN_PLAY),
  NO_ENDPLAY(
      "is destroyed without having ended play", Phase.BEGIN_PLAY, Phase.END_PLAY, Phase.DESTROY),
  DESTROY_TWICE("is destroyed a second time", Phase.DESTROY);

  private static final String ALL = "all";
  private static final String NONE = "none";

  final String fault;

  private final String word = name().toLowerCase(Locale.ROOT).replace('_', '-');
  private final int needs;

  Check(String fault, Phase... phases) {
    this.fault = fault;
    this.needs = Arrays.stream(phases).mapToInt(phase -> 1 << phase.ordinal()).sum();
  }

  /** Reads the value of {@code nocheck=}. */
  public static Set<String> parseWords(String text) {
    List<String> known = Arrays.stream(values()).map(Check::toString).toList();
    Set<String> words = new TreeSet<>();
    for (String typed : text.toLowerCase(Locale.ROOT).split(",", -1)) {
      String word = typed.strip();
      if (word.equals(ALL)) {
        words.addAll(known);
      } else if (known.contains(word)) {
        words.add(word);
      } else if (!word.equals(NONE)) {
        throw Typos.unknown("check", word, known);
      }
    }
    return words;
  }

  boolean appliesTo(Tracking tracking) {
    Set<String> unchecked = tracking.uncheckedKinds();
    for (Phase phase : Phase.values()) {
      if ((needs & (1 << phase.ordinal())) != 0 && !tracking.phases().containsKey(phase)) {
        return false;
      }
    }
    return unchecked == null || !unchecked.contains(word);
  }

  @Override
  public String toString() {
    return word;
  }
}
