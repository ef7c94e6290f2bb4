package dev.catwalk.runtime.ini;

import dev.catwalk.runtime.base.Home;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The files and options that together make one config, such as Engine or Game. */
public final class IniLayers {
  /** The source of a line that an option gave. */
  public static final String OPTION = "ini=";

  private final Home home;
  private final List<String> overrides;

  /** Each override is the value of an {@code ini=} option. */
  public IniLayers(Home home, List<String> overrides) {
    this.home = home;
    this.overrides = overrides;
  }

  /** Weakest first. The last is the one that Catwalk saves to. */
  public List<Path> files(String name) {
    String os = System.getProperty("os.name");
    String platform = os.startsWith("Windows") ? "Windows" : os.startsWith("Mac") ? "Mac" : "Linux";
    return List.of(
        home.config().resolve("Default" + name + ".ini"),
        home.config().resolve(platform).resolve(platform + name + ".ini"),
        home.savedConfig().resolve(name + ".ini"));
  }

  /** All layers as one file, weakest first. */
  public IniFile read(String name) {
    List<IniEntry> entries = new ArrayList<>();
    List<String> problems = new ArrayList<>();
    for (Path path : files(name)) {
      IniFile file = IniFile.read(path);
      entries.addAll(file.entries());
      problems.addAll(file.problems());
    }
    for (String override : overrides) {
      int sectionStart = override.indexOf(":[");
      int sectionEnd = override.indexOf("]:");
      List<IniEntry> parsed =
          sectionStart < 1 || sectionEnd < sectionStart
              ? List.of()
              : parseOverride(override, sectionStart, sectionEnd);
      if (parsed.size() != 1) {
        problems.add("ini=" + override + " is not of the form Game:[Section]:Key=Value.");
      } else if (override.substring(0, sectionStart).equalsIgnoreCase(name)) {
        entries.addAll(parsed);
      }
    }
    return new IniFile(entries, problems);
  }

  private static List<IniEntry> parseOverride(String override, int sectionStart, int sectionEnd) {
    String text =
        override.substring(sectionStart + 1, sectionEnd + 1)
            + "\n"
            + override.substring(sectionEnd + 2);
    return IniFile.parse(text, "").entries().stream()
        .map(
            e -> new IniEntry(e.section(), e.operation(), e.key(), e.index(), e.value(), OPTION, 0))
        .toList();
  }
}
