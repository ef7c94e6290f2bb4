package dev.catwalk.runtime.leak;

import dev.catwalk.runtime.command.Command;
import dev.catwalk.runtime.command.Usage;
import java.time.Duration;
import java.util.List;

/** {@code obj refs} and {@code obj leaks}. */
public final class LeakCommands {
  private static final int MAX_GRACE_SECONDS = 600;

  private LeakCommands() {}

  public static List<Command> of(Leaks leaks) {
    return List.of(
        new Command(
            new Usage(
                "obj refs",
                "OBJECT [-gc]",
                "Show the shortest chain of references that keeps an object alive. -gc allows a full collection of a large heap.",
                "obj refs Enemy_3"),
            arguments -> leaks.refs(arguments.value(0), arguments.has("-gc")).text()),
        new Command(
            new Usage(
                "obj leaks",
                "[class=CLASS] [grace=SECONDS] [-gc]",
                "Group the destroyed objects that stay reachable by what holds them. -gc allows a full collection of a large heap.",
                "obj leaks",
                "obj leaks class=Enemy grace=10"),
            arguments -> {
              int grace =
                  arguments.option("grace", (int) Leaks.GRACE.toSeconds(), 0, MAX_GRACE_SECONDS);
              return leaks
                  .leaks(arguments.option("class"), Duration.ofSeconds(grace), arguments.has("-gc"))
                  .text();
            }));
  }
}
