package dev.catwalk.runtime;

import dev.catwalk.runtime.base.Resources;
import dev.catwalk.runtime.console.Status;
import dev.catwalk.runtime.frame.FrameSource;
import dev.catwalk.runtime.frame.Frames;
import dev.catwalk.runtime.log.Log;

/** What {@code status} says of each part. */
final class StatusLines {
  private StatusLines() {}

  static Status of(Catwalk catwalk) {
    Status status = new Status(catwalk.host.health());
    status.add("Catwalk", () -> Resources.version() + " on Java " + Runtime.version());
    status.add("Home", () -> catwalk.host.home().root().toString());
    status.add("Engine", catwalk.presets::describe);
    status.add("Frames", () -> frames(catwalk.frames));
    status.add("Config", catwalk.configuration().config::status);
    status.add("Running", catwalk.progress::describe);
    status.add("Rules", () -> String.valueOf(catwalk.rules.all().size()));
    status.add("Objects", () -> catwalk.registry.liveCount() + " tracked");
    status.add("Log", () -> lines(catwalk.log) + ", " + catwalk.logControl.file());
    return status;
  }

  private static String frames(Frames frames) {
    FrameSource source = frames.source();
    return source == null
        ? "no source yet. Name one with: frame CLASS#METHOD"
        : frames.count() + " from " + source.name();
  }

  private static String lines(Log log) {
    return log.linesWritten() + " written, " + log.linesDropped() + " dropped";
  }
}
