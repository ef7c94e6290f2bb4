package dev.catwalk.runtime.lifecycle;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.log.Log;
import dev.catwalk.runtime.log.RecentLines;
import dev.catwalk.runtime.object.Census;
import dev.catwalk.runtime.object.CensusTaker;
import dev.catwalk.runtime.object.History;
import dev.catwalk.runtime.object.TrackedObject;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.query.ObjectFilter;
import dev.catwalk.runtime.text.Escapes;
import dev.catwalk.runtime.text.Plural;
import dev.catwalk.runtime.text.Table;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Answers {@code life OBJECT} and {@code life order}. */
public final class LifeQueries {
  private static final int MAX_LINES = 200;

  private final Lifecycle lifecycle;
  private final CensusTaker censusTaker;
  private final Weaver weaver;
  private final Log log;

  public LifeQueries(Lifecycle lifecycle, CensusTaker censusTaker, Weaver weaver, Log log) {
    this.lifecycle = lifecycle;
    this.censusTaker = censusTaker;
    this.weaver = weaver;
    this.log = log;
  }

  public String history(String object) {
    Census census = censusTaker.take();
    lifecycle.registry.sweep();
    Optional<TrackedObject> gone =
        census.find(object).length > 0
            ? Optional.empty()
            : lifecycle.recentDead().stream()
                .filter(entry -> entry.name().equals(object))
                .findFirst();
    TrackedObject entry = gone.orElseGet(() -> census.entry(census.resolve(object)));
    History history = entry.history;
    String title = Escapes.oneLine(entry.name()) + " <" + entry.type().simpleName() + ">";
    if (history == null) {
      return title
          + " has had no lifecycle call since its rule was given. To name its phases, see: help track";
    }
    DateTimeFormatter clock =
        DateTimeFormatter.ofPattern("HH.mm.ss:SSS", Locale.ROOT).withZone(ZoneOffset.UTC);
    Instant now = Instant.now();
    long nowNanos = System.nanoTime();
    Table table = new Table("Frame", "Time", "Thread", "Event");
    for (History.Event event : history.events()) {
      table.add(
          event.frame(),
          clock.format(now.minusNanos(nowNanos - event.nanoTime())),
          event.step() == History.COLLECTED ? "" : lifecycle.threads.name(event.thread()),
          Phases.stepName(event.step()));
    }
    String dropped =
        history.dropped() == 0
            ? ""
            : "\n" + Plural.of(history.dropped(), "event") + " after the first are no longer kept.";
    return title + "\n" + table + dropped;
  }

  /** The latest calls on objects of a CLASS, or on an OBJECT and what is inside it. */
  public String order(@Nullable String className, @Nullable String inside, boolean all) {
    Census census = censusTaker.take();
    Predicate<TrackedObject> wanted = entry -> true;
    if (className != null) {
      Predicate<Class<?>> covered = ObjectFilter.classTest(className, weaver);
      wanted = entry -> covered.test(entry.type().type());
    }
    if (inside != null) {
      TrackedObject outer = census.entry(census.resolve(inside));
      wanted = wanted.and(entry -> entry.isOrWasInside(outer));
    }
    List<LifeCall> calls = lifecycle.recentCalls();
    log.flush();
    List<RecentLines.Entry> lines = new ArrayList<>(log.recent().entries());
    lines.removeIf(
        line ->
            line.category().equals(lifecycle.category.name()) && line.level() != Verbosity.WARNING);
    lines.sort(Comparator.comparingLong(RecentLines.Entry::nanoTime));
    return describe(new CallOrder(calls, lines, wanted).blocks(), all);
  }

  private static String describe(List<CallOrder.Block> blocks, boolean all) {
    int first = blocks.size();
    for (int lines = 0; first > 0 && (all || lines < MAX_LINES); ) {
      lines += blocks.get(--first).lines().size();
    }
    StringJoiner text =
        new StringJoiner("\n").setEmptyValue("No such lifecycle call is among the recent ones.");
    if (first > 0) {
      text.add(Plural.of(first, "earlier call") + " not shown. To see them, add: all");
    }
    String heading = "";
    for (CallOrder.Block block : blocks.subList(first, blocks.size())) {
      String place =
          "Frame " + block.first().frame() + " on " + Escapes.oneLine(block.first().thread());
      if (!place.equals(heading)) {
        text.add(place);
        heading = place;
      }
      block.lines().forEach(line -> text.add("  " + line));
    }
    return text.toString();
  }
}
