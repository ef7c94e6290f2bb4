package dev.catwalk.runtime.screenshot;

import static java.util.stream.Collectors.joining;

import dev.catwalk.runtime.command.Arguments;
import dev.catwalk.runtime.command.Command;
import dev.catwalk.runtime.command.Usage;
import java.nio.file.Path;
import java.util.List;

/** The console's screenshot commands. */
public final class ScreenshotCommands {
  private ScreenshotCommands() {}

  public static List<Command> of(Screenshots screenshots) {
    Usage shot =
        new Usage(
            "shot",
            "[filename=] [frames=N]",
            "Save the game's next frame, or N consecutive ones, and answer with each file's path.",
            "shot",
            "shot filename=boss-fight frames=10");
    return List.of(new Command(shot, arguments -> shot(screenshots, arguments)));
  }

  private static String shot(Screenshots screenshots, Arguments arguments) {
    int frames = arguments.option("frames", 1, 1, Screenshots.MAX_FRAMES);
    return screenshots.take(arguments.option("filename"), frames).stream()
        .map(Path::toString)
        .collect(joining("\n"));
  }
}
