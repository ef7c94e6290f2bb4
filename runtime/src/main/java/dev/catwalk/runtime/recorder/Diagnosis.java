package dev.catwalk.runtime.recorder;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.catwalk.runtime.log.Stacks;
import dev.catwalk.runtime.text.Plural;
import java.util.List;
import java.util.Optional;

/** Names the likely cause of a slow frame. */
final class Diagnosis {
  private static final int STACK_LINES = 12;

  private Diagnosis() {}

  /** {@code commands} are those of Catwalk's that ran meanwhile. */
  static Hitch of(
      SlowFrame frame, long endNanos, long workNanos, List<GcPause> pauses, List<String> commands) {
    long paused = 0;
    long longest = 0;
    GcPause worst = null;
    for (GcPause pause : pauses) {
      long nanos = pause.nanosWithin(frame.startNanos, endNanos);
      paused += nanos;
      if (nanos > longest) {
        longest = nanos;
        worst = pause;
      }
    }
    String ours = String.join(", ", commands);
    Optional<Culprit> culprit = Culprit.of(frame.samples);
    String cause;
    if (worst != null && 2 * paused >= workNanos) {
      cause =
          "garbage collection, %s ms (%s, %s)"
              .formatted(NANOSECONDS.toMillis(paused), worst.collector(), worst.cause());
      if (worst.wasAskedFor() && !ours.isEmpty()) {
        cause = "Catwalk itself (" + ours + "), by " + cause;
        ours = "";
      }
      culprit = Optional.empty();
    } else if (2 * frame.samples.stream().filter(Diagnosis::isOurs).count()
        > frame.samples.size()) {
      cause = "Catwalk itself (" + (ours.isEmpty() ? "a rule or an MBean" : ours) + ")";
      ours = "";
    } else if (culprit.isPresent()) {
      cause =
          "%s, in %s of %s"
              .formatted(
                  culprit.get().name(),
                  culprit.get().samples(),
                  Plural.of(frame.samples.size(), "sample"));
    } else {
      cause = "unknown: no sample was taken, as when the whole JVM stands still";
    }
    return new Hitch(
        frame.number,
        frame.startNanos,
        endNanos,
        workNanos / 1e6,
        frame.reported,
        ours.isEmpty() ? cause : cause + "; Catwalk was running: " + ours,
        culprit.map(Diagnosis::lines).orElse(List.of()),
        null);
  }

  private static boolean isOurs(List<StackTraceElement> stack) {
    return stack.stream().anyMatch(frame -> Stacks.isOurs(frame.getClassName()));
  }

  /** The culprit's line is always among them, with what it called and what called it. */
  private static List<String> lines(Culprit culprit) {
    return culprit.stack().stream()
        .limit(culprit.stack().indexOf(culprit.method()) + (long) STACK_LINES)
        .map(frame -> "at " + frame)
        .toList();
  }
}
