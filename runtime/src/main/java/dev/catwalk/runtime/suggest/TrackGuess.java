package dev.catwalk.runtime.suggest;

import static dev.catwalk.runtime.suggest.Clues.words;

import dev.catwalk.runtime.member.Kind;
import dev.catwalk.runtime.probe.MethodInfo;
import dev.catwalk.runtime.text.Plural;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The {@code track} rule that a class's members hint at. In each list the likeliest word leads. */
final class TrackGuess {
  private static final List<String> NAMES = words("name id identifier uuid");
  private static final List<String> OWNERS = words("outer parent container location owner");
  private static final List<String> PLACES =
      words("entity actor gameobject spatial node room scene level stage world game");
  private static final List<String> DEAD = words("destroyed disposed removed deleted dead");
  private static final List<String> INITS = words("init initialize initialise onInit onCreate");
  private static final List<String> BEGINS =
      words("beginPlay onBeginPlay onSpawn onAdded addedToWorld onStart");
  private static final List<String> TICKS = words("tick onTick update onUpdate act step think");
  private static final List<String> ENDS =
      words("endPlay onEndPlay onDespawn onRemoved removedFromWorld onStop");
  private static final List<String> DESTROYS = words("destroy dispose onDestroy onDispose");

  final Class<?> type;
  private final List<Class<?>> subclasses;
  private final Clues clues;
  private final Map<String, String> options = new LinkedHashMap<>();
  private final Set<String> reasons = new LinkedHashSet<>();
  private int evidence;

  TrackGuess(Class<?> type, List<Class<?>> subclasses, Clues clues) {
    this.type = type;
    this.subclasses = subclasses;
    this.clues = clues;
    if (!subclasses.isEmpty()) {
      reasons.add(Plural.of(subclasses.size(), "loaded subclass"));
    }
    note("name", clues.field(type, NAMES, TrackGuess::isNameType), 2, "a name");
    String owner = clues.field(type, OWNERS, TrackGuess::isOuterType);
    String place = clues.field(type, PLACES, TrackGuess::isOuterType);
    note("outer", owner == null ? place : owner, owner == null ? 3 : 5, "a parent");
    note("destroyed", destroyedCondition(), 3, "a destroyed flag");
    notePhase("init", phase(INITS));
    notePhase("beginplay", phase(BEGINS));
    notePhase("tick", tick());
    notePhase("endplay", phase(ENDS));
    notePhase("destroy", phase(DESTROYS));
  }

  /** How much the members look like those of a game object. */
  int evidence() {
    return evidence;
  }

  /** Twice the subclasses count as much as a name. */
  double score() {
    return evidence + 2 * Math.log(1 + subclasses.size()) / Math.log(2);
  }

  Suggestion suggestion() {
    Map<String, String> all = new LinkedHashMap<>(options);
    all.computeIfPresent("outer", (key, own) -> withNearerOuters(own));
    StringJoiner text = new StringJoiner(" ").add(GameClasses.nameInRule(type));
    all.forEach((option, value) -> text.add(option + "=" + value));
    return new Suggestion("track", text.toString(), String.join(", ", reasons));
  }

  /** Where the base class knows only its world, a subclass may know what holds it. */
  private String withNearerOuters(String own) {
    Set<String> outers = new LinkedHashSet<>();
    if (clues.field(type, OWNERS, TrackGuess::isOuterType) == null) {
      for (String word : OWNERS) {
        subclasses.stream()
            .map(subclass -> clues.field(subclass, List.of(word), TrackGuess::isOuterType))
            .filter(Objects::nonNull)
            .sorted()
            .forEach(outers::add);
      }
    }
    outers.add(own);
    return String.join(",", outers);
  }

  private @Nullable String destroyedCondition() {
    String dead = clues.field(type, DEAD, "boolean"::equals);
    String alive = clues.field(type, List.of("alive"), "boolean"::equals);
    return dead != null || alive == null ? dead : alive + "==false";
  }

  /** Failing a usual name, an update that takes the frame's time. */
  private @Nullable String tick() {
    List<String> names = new ArrayList<>(TICKS);
    for (MethodInfo method : clues.methodsOf(type)) {
      if (method.name().startsWith("update") && method.descriptor().equals("(F)V")) {
        names.add(method.name());
      }
    }
    return phase(names);
  }

  private @Nullable String phase(List<String> names) {
    return clues.method(type, names, method -> !method.isStatic());
  }

  private void notePhase(String option, @Nullable String method) {
    note(option, method, option.equals("tick") ? 3 : 1, "lifecycle methods");
  }

  private void note(String option, @Nullable String value, int weight, String reason) {
    if (value != null) {
      options.put(option, value);
      evidence += weight;
      reasons.add(reason);
    }
  }

  private static boolean isNameType(String type) {
    return List.of("java.lang.String", "java.util.UUID", "int", "long").contains(type);
  }

  private static boolean isOuterType(String type) {
    return Kind.of(type) == Kind.REFERENCE
        && !type.endsWith("[]")
        && GameClasses.isOfGame(type)
        && !type.matches(".*(Vec\\w*|Point\\w*|Position)");
  }
}
