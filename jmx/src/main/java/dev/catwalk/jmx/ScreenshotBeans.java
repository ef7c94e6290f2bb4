package dev.catwalk.jmx;

import dev.catwalk.runtime.screenshot.Enlargement;
import dev.catwalk.runtime.screenshot.Screenshots;

/** The Screenshots MBean. */
final class ScreenshotBeans {
  private ScreenshotBeans() {}

  static Bean screenshots(Screenshots screenshots) {
    NotifyingBean bean =
        new NotifyingBean(
            "Pictures of the game, saved off its thread.",
            "catwalk.screenshot",
            "A file is complete. The message is its path.");
    screenshots.onSaved(file -> bean.send(file.toString()));
    return bean.attribute("Count", long.class, "Files saved so far.", screenshots::count)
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
        .operation(
            "highResShot",
            String.class,
            "Render the scene at this size, save it as a PNG, and show its path.",
            given ->
                screenshots
                    .takeLarge(null, Enlargement.ofSize(given.number(0), given.number(1)))
                    .path()
                    .toString(),
            Bean.number("width", "In pixels."),
            Bean.number("height", "In pixels, in the window's aspect ratio."));
  }
}
