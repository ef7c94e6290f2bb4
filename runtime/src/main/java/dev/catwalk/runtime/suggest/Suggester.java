package dev.catwalk.runtime.suggest;

import dev.catwalk.runtime.command.Command;
import dev.catwalk.runtime.command.Usage;
import dev.catwalk.runtime.frame.Frames;
import dev.catwalk.runtime.member.ClassFiles;
import dev.catwalk.runtime.object.TrackedClasses;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.rule.Rules;
import dev.catwalk.runtime.text.Plural;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The {@code suggest} command. It runs none of the game's code and changes nothing. */
public final class Suggester {
  private static final int SHOWN = 5;

  /** Each costs the reading of a class file. */
  private static final int MAX_CANDIDATES = 1000;

  /** Leaves room for supertypes below the number of classes that one rule may rewrite. */
  private static final int MAX_SUBCLASSES = 1900;

  /** More than a name or one method gives by itself. */
  private static final int MIN_SCORE = 4;

  private final Weaver weaver;
  private final ClassFiles classFiles;
  private final Rules rules;
  private final TrackedClasses tracked;
  private final Frames frames;

  public Suggester(
      Weaver weaver, ClassFiles classFiles, Rules rules, TrackedClasses tracked, Frames frames) {
    this.weaver = weaver;
    this.classFiles = classFiles;
    this.rules = rules;
    this.tracked = tracked;
    this.frames = frames;
  }

  public Command command() {
    return new Command(
        new Usage("suggest", "[all]", "Propose rules for this game, from its loaded classes."),
        arguments -> suggest(arguments.has("all") ? Integer.MAX_VALUE : SHOWN));
  }

  private String suggest(int limit) {
    GameClasses classes = new GameClasses(weaver.loadedClasses());
    List<Class<?>> named = classes.named();
    Clues clues = new Clues(classFiles);
    List<TrackGuess> guesses = bestFirst(named, classes, clues);
    StringJoiner text = new StringJoiner("\n");
    int shown = 0;
    int next = 0;
    while (next < guesses.size() && shown < limit) {
      Suggestion suggestion = guesses.get(next++).suggestion();
      if (isAccepted(suggestion)) {
        text.add(suggestion.lines());
        shown++;
      }
    }
    if (shown == 0) {
      text.add("No untracked class looks like a game object yet. To look yourself: classes *");
    }
    if (frames.source() == null) {
      FrameGuess.among(named, clues).stream()
          .filter(this::isAccepted)
          .findFirst()
          .ifPresent(suggestion -> text.add(suggestion.lines()));
    }
    if (next < guesses.size()) {
      text.add("... and " + Plural.of(guesses.size() - next, "weaker rule") + ". See: suggest all");
    }
    if (tracked.hasRules()) {
      text.add("Classes that are tracked already are left out. See: rules");
    }
    return text.toString();
  }

  /** One guess for each family of classes. */
  private List<TrackGuess> bestFirst(List<Class<?>> named, GameClasses classes, Clues clues) {
    Map<Class<?>, TrackGuess> guesses = new LinkedHashMap<>();
    named.stream()
        .filter(type -> classes.subclassesOf(type).size() <= MAX_SUBCLASSES)
        .filter(type -> !tracked.isTracked(type))
        .limit(MAX_CANDIDATES)
        .forEach(t -> guesses.put(t, new TrackGuess(t, classes.subclassesOf(t), clues)));
    List<TrackGuess> ranked =
        guesses.values().stream()
            .filter(guess -> guess.score() >= MIN_SCORE && !hasBaseAsGood(guess, guesses))
            .sorted(
                Comparator.comparing((TrackGuess guess) -> guess.evidence() == 0)
                    .thenComparingDouble(guess -> -guess.score()))
            .toList();
    List<TrackGuess> chosen = new ArrayList<>();
    for (TrackGuess guess : ranked) {
      if (chosen.stream().noneMatch(better -> areRelated(better.type, guess.type))) {
        chosen.add(guess);
      }
    }
    return chosen;
  }

  /** A base class with most of the evidence covers more objects for little loss. */
  private static boolean hasBaseAsGood(TrackGuess guess, Map<Class<?>, TrackGuess> all) {
    return GameClasses.withBases(guess.type.getSuperclass()).stream()
        .map(all::get)
        .anyMatch(
            base ->
                base != null
                    && base.score() >= MIN_SCORE
                    && 3 * base.evidence() >= 2 * guess.evidence());
  }

  private static boolean areRelated(Class<?> one, Class<?> other) {
    return one.isAssignableFrom(other) || other.isAssignableFrom(one);
  }

  private boolean isAccepted(Suggestion suggestion) {
    try {
      rules.check(suggestion.kind(), suggestion.text());
      return true;
    } catch (IllegalArgumentException refused) {
      return false;
    }
  }
}
