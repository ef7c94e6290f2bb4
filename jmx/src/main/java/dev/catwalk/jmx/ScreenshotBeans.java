package dev.catwalk.jmx;

import dev.catwalk.runtime.screenshot.Screenshots;

/** The Screenshots MBean. */
final class ScreenshotBeans {
  private ScreenshotBeans() {}

  static Bean screenshots(Screenshots screenshots) {
    return new Bean("Pictures of the game, saved off its thread.")
        .attribute("Count", long.class, "Files saved so far.", screenshots::count)
        .attribute(
            "LastStallMicros",
            long.class,
            "What the last screenshot took from the game's thread.",
            screenshots::lastStallMicros)
        .operation(
            "takeScreenshot",
            String.class,
            "Save the next frame as a PNG, and show its path.",
            given -> screenshots.take(null, 1).get(0).toString())
        .notification(
            "catwalk.screenshot",
            "A file is complete. The message is its path.",
            send -> screenshots.onSaved(file -> send.accept(file.toString())));
  }
}
