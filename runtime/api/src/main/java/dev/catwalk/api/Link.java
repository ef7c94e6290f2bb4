package dev.catwalk.api;

import java.lang.invoke.MethodHandle;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * This copy of the API's connection to the agent. The agent finds the class, in whichever loader,
 * and hands it functions whose signatures have JDK types only.
 */
final class Link {
  private static final Map<String, LogCategory> CATEGORIES =
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  static final ObjectFacts OBJECTS = new ObjectFacts();
  static final Shots SHOTS = new Shots();

  static final GivenRenderer RENDERER = new GivenRenderer();

  private static volatile Map<String, MethodHandle> agent = Map.of();

  private Link() {}

  static synchronized LogCategory category(String name, Verbosity defaultLevel, Verbosity ceiling) {
    LogCategory category = CATEGORIES.get(name);
    if (category == null) {
      category = new LogCategory(name, defaultLevel, ceiling);
      CATEGORIES.put(name, category);
      category.outlet.connect(agent);
    }
    return category;
  }

  /** Called by the agent: with its functions when it arrives, and with none when it leaves. */
  static synchronized void connect(Map<String, MethodHandle> functions) {
    agent = functions;
    for (LogCategory category : CATEGORIES.values()) {
      category.outlet.connect(functions);
    }
    OBJECTS.tellAll();
    RENDERER.tellIfSet();
    SHOTS.tellAll();
  }

  /** Null without an agent. */
  static @Nullable MethodHandle function(String name) {
    return agent.get(name);
  }
}
