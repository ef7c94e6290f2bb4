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
    Usage highRes =
        new Usage(
            "HighResShot",
            "WxH|FACTOR [X] [Y] [W] [H] [NAME] [filename=]",
            "Render the scene at a larger size, save it or a region of it, and answer with the path.",
            "HighResShot 4",
            "HighResShot 7680x4320 1000 500 1920 1080 poster");
    return List.of(
        new Command(shot, arguments -> shot(screenshots, arguments)),
        new Command(highRes, arguments -> highResShot(screenshots, arguments)));
  }

  private static String highResShot(Screenshots screenshots, Arguments arguments) {
    int count = arguments.values().size();
    String name = arguments.option("filename");
    boolean endsWithName = count == 2 || count == 6;
    if (count == 3 || count == 4 || (endsWithName && name != null)) {
      throw new IllegalArgumentException(
          "After the size, give a region as X Y W H, one name, or both in that order.");
    }
    Area region =
        count < 5
            ? null
            : new Area(
                side(arguments, 1, 0),
                side(arguments, 2, 0),
                side(arguments, 3, 1),
                side(arguments, 4, 1));
    Screenshots.LargeFile file =
        screenshots.takeLarge(
            endsWithName ? arguments.value(count - 1) : name,
            Enlargement.parse(arguments.value(0), region));
    return file.path() + (file.caveat() == null ? "" : "\n" + file.caveat());
  }

  private static int side(Arguments arguments, int position, int min) {
    String what = "The region's " + "XYWH".charAt(position - 1);
    return Arguments.wholeNumber(what, arguments.value(position), min, Enlargement.MAX_SIDE);
  }

  private static String shot(Screenshots screenshots, Arguments arguments) {
    int frames = arguments.option("frames", 1, 1, Screenshots.MAX_FRAMES);
    return screenshots.take(arguments.option("filename"), frames).stream()
        .map(Path::toString)
        .collect(joining("\n"));
  }
}
