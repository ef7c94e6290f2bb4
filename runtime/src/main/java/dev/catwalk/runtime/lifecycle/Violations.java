package dev.catwalk.runtime.lifecycle;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.log.Category;
import dev.catwalk.runtime.log.Log;
import dev.catwalk.runtime.log.Stacks;
import dev.catwalk.runtime.object.TrackedObject;
import dev.catwalk.runtime.object.Tracking;
import dev.catwalk.runtime.text.Escapes;
import dev.catwalk.runtime.text.Plural;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Warns once for each class and kind of fault, and counts the rest. */
public final class Violations {
  private static final int MAX_KINDS = 1000;

  private final Map<String, Violation> found = new ConcurrentSkipListMap<>();
  private final List<Consumer<String>> listeners = new CopyOnWriteArrayList<>();
  private final Log log;
  private final Category category;
  private final Workers workers;

  /**
   * The first case, and how many there have been. The remedy is the rule that turns the check off.
   */
  public record Violation(String summary, String remedy, List<String> stack, LongAdder count) {}

  Violations(Log log, Category category, Workers workers) {
    this.log = log;
    this.category = category;
    this.workers = workers;
  }

  /** The listener runs on a thread of ours, for each new class and kind. */
  public void onNew(Consumer<String> listener) {
    listeners.add(listener);
  }

  public List<Violation> all() {
    return List.copyOf(found.values());
  }

  public long count() {
    return found.values().stream().mapToLong(violation -> violation.count.sum()).sum();
  }

  /** The answer to {@code life check}. */
  public String describe() {
    StringJoiner text = new StringJoiner("\n\n").setEmptyValue("No violations so far.");
    for (Violation violation : all()) {
      String times = " (" + Plural.of(violation.count.sum(), "time") + ")";
      text.add(
          Stream.concat(
                  Stream.of(violation.summary + times),
                  details(violation).stream().map(line -> "  " + line))
              .map(Escapes::oneLine)
              .collect(Collectors.joining("\n")));
    }
    return text.toString();
  }

  /** On the offending thread. */
  void add(Check check, TrackedObject entry, Tracking tracking, Supplier<String> culprit) {
    String className = entry.type().name();
    String key = className + " " + check;
    Violation violation = found.get(key);
    if (violation == null && found.size() < MAX_KINDS) {
      Set<String> unchecked =
          new TreeSet<>(Objects.requireNonNullElse(tracking.uncheckedKinds(), Set.of()));
      unchecked.add(check.toString());
      violation =
          new Violation(
              "[" + check + "] " + culprit.get(),
              "track " + className + " nocheck=" + String.join(",", unchecked),
              Stacks.here().get(),
              new LongAdder());
      Violation earlier = found.putIfAbsent(key, violation);
      if (earlier == null) {
        announce(violation);
      }
      violation = earlier == null ? violation : earlier;
    }
    if (violation != null) {
      violation.count.increment();
    }
  }

  private void announce(Violation violation) {
    log.write(category, Verbosity.WARNING, violation.summary, details(violation));
    if (!listeners.isEmpty()) {
      workers.start(
          "violation", () -> listeners.forEach(listener -> listener.accept(violation.summary)));
    }
  }

  private static List<String> details(Violation violation) {
    List<String> lines = new ArrayList<>(violation.stack);
    lines.add("If that is meant to be: " + violation.remedy);
    return lines;
  }
}
