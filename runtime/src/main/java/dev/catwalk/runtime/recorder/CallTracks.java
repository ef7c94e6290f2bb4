package dev.catwalk.runtime.recorder;

import dev.catwalk.api.Phase;
import dev.catwalk.runtime.lifecycle.LifeCall;
import dev.catwalk.runtime.lifecycle.Lifecycle;
import dev.catwalk.runtime.log.Log;
import dev.catwalk.runtime.log.RecentLines;
import dev.catwalk.runtime.object.History;
import dev.catwalk.runtime.object.TrackedObject;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The timeline's tracks for threads and for the lifetimes of objects. */
final class CallTracks implements Timeline.Tracks {
  private final Log log;
  private final Lifecycle lifecycle;

  CallTracks(Log log, Lifecycle lifecycle) {
    this.log = log;
    this.lifecycle = lifecycle;
  }

  @Override
  public void writeTo(TraceEvents events) throws IOException {
    log.flush();
    writeLines(events);
    Set<TrackedObject> objects = new LinkedHashSet<>(lifecycle.recentDead());
    for (LifeCall call : lifecycle.recentCalls()) {
      objects.add(call.object());
      events.slice(
          trackOf(events, call.thread()),
          "lifecycle",
          call.method(),
          call.startNanos(),
          call.endNanos(),
          "object",
          call.object().name(),
          "phase",
          call.phase().name());
    }
    int track = events.track("objects", "Object lifetimes");
    for (TrackedObject object : objects) {
      writeLifetime(events, track, object);
    }
  }

  /** A traced call becomes a slice if both of its lines are there. Any other line is a mark. */
  private void writeLines(TraceEvents events) throws IOException {
    Map<String, Deque<RecentLines.Entry>> open = new HashMap<>();
    for (RecentLines.Entry line : log.recent().entries()) {
      Deque<RecentLines.Entry> calls = open.computeIfAbsent(line.thread(), t -> new ArrayDeque<>());
      String text = line.message().strip();
      if (text.startsWith("> ")) {
        calls.push(line);
      } else if (!text.startsWith("< ") || !closeCall(events, calls, line)) {
        mark(events, line);
      }
    }
    for (Deque<RecentLines.Entry> calls : open.values()) {
      for (RecentLines.Entry unfinished : calls) {
        mark(events, unfinished);
      }
    }
  }

  private static boolean closeCall(
      TraceEvents events, Deque<RecentLines.Entry> calls, RecentLines.Entry exit)
      throws IOException {
    int depth = exit.message().indexOf('<');
    while (!calls.isEmpty() && calls.element().message().indexOf('>') > depth) {
      mark(events, calls.pop());
    }
    RecentLines.Entry entry = calls.peek();
    String method = entry == null ? "" : methodOf(entry.message());
    if (entry == null || method.isEmpty() || !exit.message().contains(" " + method + " ")) {
      return false;
    }
    calls.pop();
    events.slice(
        trackOf(events, exit.thread()),
        "trace",
        method,
        entry.nanoTime(),
        exit.nanoTime(),
        "call",
        entry.message().strip(),
        "result",
        exit.message().strip());
    return true;
  }

  /** The word before the arguments. */
  private static String methodOf(String entry) {
    int end = entry.indexOf('(');
    return end < 0 ? "" : entry.substring(entry.lastIndexOf(' ', end) + 1, end);
  }

  private static void mark(TraceEvents events, RecentLines.Entry line) throws IOException {
    events.instant(
        trackOf(events, line.thread()),
        "log",
        line.category() + ": " + line.message().strip().lines().findFirst().orElse(""),
        line.nanoTime(),
        "level",
        line.level().name(),
        "frame",
        Long.toString(line.frame()));
  }

  private static void writeLifetime(TraceEvents events, int track, TrackedObject object)
      throws IOException {
    History history = object.history;
    List<History.Event> steps = history == null ? List.of() : history.events();
    if (!steps.isEmpty()) {
      long end =
          steps.stream()
              .filter(e -> e.step() == Phase.DESTROY.ordinal() || e.step() == History.COLLECTED)
              .mapToLong(History.Event::nanoTime)
              .findFirst()
              .orElseGet(System::nanoTime);
      String type = object.type().simpleName();
      events.span(track, "object", type, steps.get(0).nanoTime(), end, "object", object.name());
    }
  }

  private static int trackOf(TraceEvents events, String thread) throws IOException {
    return events.track("thread " + thread, thread);
  }
}
