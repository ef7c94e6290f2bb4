package dev.catwalk.agent.options;

import dev.catwalk.runtime.preset.Presets;
import dev.catwalk.runtime.text.Typos;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * What {@code key=value,key=value} asked for.
 *
 * @param home relative to the game's working folder unless absolute
 * @param commands the values of {@code exec=}, in order
 * @param iniOverrides the values of {@code ini=}, in order
 * @param problems one message for each option that was left out
 */
public record AgentOptions(
    Path home, List<String> commands, List<String> iniOverrides, List<String> problems) {
  static final List<String> KEYS = List.of("home", "exec", "ini", "presets");

  public AgentOptions {
    commands = List.copyOf(commands);
    iniOverrides = List.copyOf(iniOverrides);
    problems = List.copyOf(problems);
  }

  /** Never throws: a bad option becomes a problem, and the others hold. */
  public static AgentOptions parse(String text) {
    return parse(text, Path.of(""));
  }

  /** Resolves a given {@code home=} against the folder. The default home stays relative. */
  public static AgentOptions parse(String text, Path folder) {
    Path home = null;
    List<String> commands = new ArrayList<>();
    List<String> overrides = new ArrayList<>();
    List<String> problems = new ArrayList<>();
    for (OptionText option : OptionText.split(text)) {
      try {
        switch (option.key().toLowerCase(Locale.ROOT)) {
          case "exec" -> commands.add(option.value());
          case "ini" -> overrides.add(checkedOverride(option.value()));
          case "presets" -> overrides.add(Presets.overrideFor(option.value()));
          case "home" -> {
            if (home != null) {
              throw new IllegalArgumentException("home= is given twice. Keep only one.");
            }
            if (option.value().contains("\"")) {
              throw new IllegalArgumentException(
                  "Put the quotes around the whole path in: " + option.text());
            }
            home = folder.resolve(option.value());
          }
          default -> throw Typos.unknown("option", option.key(), KEYS);
        }
      } catch (InvalidPathException e) {
        problems.add("home= is not a valid path: " + e.getMessage());
      } catch (IllegalArgumentException e) {
        problems.add(e.getMessage());
      }
    }
    return new AgentOptions(
        home == null ? Path.of("catwalk") : home, commands, overrides, problems);
  }

  /** The home and the ini overrides as text for {@link #parse}, without the commands. */
  public String settingsText() {
    StringBuilder text = new StringBuilder(OptionText.join("home", home.toString()));
    for (String override : iniOverrides) {
      text.append(',').append(OptionText.join("ini", override));
    }
    return text.toString();
  }

  private static String checkedOverride(String value) {
    int section = value.indexOf(":[");
    int key = value.indexOf("]:", section);
    if (section < 1 || key <= section + 2 || value.indexOf('=', key) <= key + 2) {
      throw new IllegalArgumentException(
          "Cannot read ini=" + value + ". Write it as ini=Game:[Section]:Key=Value.");
    }
    return value;
  }
}
