package dev.catwalk.runtime.preset;

import static java.util.stream.Collectors.joining;

import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.base.Resources;
import dev.catwalk.runtime.command.Command;
import dev.catwalk.runtime.command.Usage;
import dev.catwalk.runtime.ini.IniEntry;
import dev.catwalk.runtime.ini.IniFile;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.rule.Rules;
import dev.catwalk.runtime.text.Typos;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Gives the rules of each engine that is found. It takes no lock, as class loading calls it. */
public final class Presets {
  private static final String SECTION = "Presets";
  private static final String KEY = "Enabled";

  private final Set<Preset> recognised = ConcurrentHashMap.newKeySet();
  private final Rules rules;
  private final Weaver weaver;
  private final Health health;
  private volatile boolean enabled = true;

  public Presets(Rules rules, Weaver weaver, Health health) {
    this.rules = rules;
    this.weaver = weaver;
    this.health = health;
  }

  /** The {@code ini=} override that the option {@code presets=} stands for. */
  public static String overrideFor(String value) {
    return "Engine:[" + SECTION + "]:" + KEY + "=" + isOn(value);
  }

  /** Comes before any engine is recognised. */
  public void configure(IniFile engine) {
    for (IniEntry entry : engine.entries()) {
      if (entry.section().equalsIgnoreCase(SECTION)) {
        try {
          if (!entry.key().equalsIgnoreCase(KEY)) {
            throw Typos.unknown("key", entry.key(), List.of(KEY));
          }
          enabled = isOn(entry.value());
        } catch (IllegalArgumentException e) {
          health.report(entry.place(), e);
        }
      }
    }
  }

  /** Only the first time counts, so that a rule which the user has undone stays undone. */
  public void recognise(Preset preset) {
    if (recognised.add(preset) && enabled) {
      apply(preset);
    }
  }

  /** For the status. */
  public String describe() {
    String engines = recognised.stream().sorted().map(p -> p.engine).collect(joining(", "));
    return (engines.isEmpty() ? "none recognised" : engines) + (enabled ? "" : " (presets off)");
  }

  public Command command() {
    return new Command(
        new Usage(
            "presets",
            "[ON|OFF]",
            "Show the recognised engine, or turn its built-in rules on or off.",
            "presets off"),
        arguments -> turn(arguments.optionalValue(0)));
  }

  private String turn(@Nullable String state) {
    if (state != null) {
      boolean on = isOn(state);
      weaver.batch(
          () -> {
            enabled = on;
            if (on) {
              recognised.forEach(this::apply);
            } else {
              rules.removeAll(Rules.Origin.PRESET);
            }
          });
    }
    return "Engine: " + describe();
  }

  private void apply(Preset preset) {
    String text = Resources.text(Presets.class, preset.file);
    for (IniEntry line : IniFile.parse(text, preset.file).entries()) {
      try {
        rules.addImplied(line.key().toLowerCase(Locale.ROOT), line.value(), Rules.Origin.PRESET);
      } catch (IllegalArgumentException e) {
        health.report("A rule of the " + preset.engine + " preset", e);
      }
    }
  }

  private static boolean isOn(String value) {
    return switch (value.toLowerCase(Locale.ROOT)) {
      case "on", "true" -> true;
      case "off", "false" -> false;
      default -> throw new IllegalArgumentException("Presets are on or off, not '" + value + "'.");
    };
  }
}
