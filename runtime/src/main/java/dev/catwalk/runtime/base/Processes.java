package dev.catwalk.runtime.base;

import java.time.Instant;
import java.util.Optional;

/** Tells a process from an earlier one that had its pid. */
public final class Processes {
  /** The system knows its own boot time only to the second. */
  private static final long SLACK_MILLIS = 2000;

  private Processes() {}

  /** Whether the process that had the pid at that time still runs. */
  public static boolean stillRuns(long pid, long epochMillis) {
    Optional<ProcessHandle> process = ProcessHandle.of(pid);
    return process.isPresent()
        && process.get().info().startInstant().orElse(Instant.EPOCH).toEpochMilli()
            <= epochMillis + SLACK_MILLIS;
  }
}
