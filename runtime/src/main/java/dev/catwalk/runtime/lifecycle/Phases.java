package dev.catwalk.runtime.lifecycle;

import dev.catwalk.api.Phase;
import dev.catwalk.runtime.object.History;
import java.util.Locale;

/** The phases as commands spell them. */
public final class Phases {
  private Phases() {}

  /** Such as {@code beginplay}. */
  public static String option(Phase phase) {
    return phase.name().replace("_", "").toLowerCase(Locale.ROOT);
  }

  static String stepName(int step) {
    return switch (step) {
      case History.CONSTRUCTED -> "constructed";
      case History.FOUND -> "found in mid-life";
      case History.COLLECTED -> "collected";
      default -> step == Phase.TICK.ordinal() ? "first tick" : option(Phase.values()[step]);
    };
  }
}
