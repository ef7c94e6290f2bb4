package dev.catwalk.runtime.lifecycle;

import dev.catwalk.runtime.log.RecentLines;
import dev.catwalk.runtime.object.TrackedObject;
import dev.catwalk.runtime.text.Escapes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Lays out lifecycle calls by their nesting, with the log lines that were written inside them. */
final class CallOrder {
  private final Map<String, Deque<Open>> openByThread = new HashMap<>();
  private final List<Block> blocks = new ArrayList<>();
  private final Predicate<TrackedObject> wanted;

  /** A call that is not inside another wanted one, with all that is inside it. */
  record Block(LifeCall first, List<String> lines) {}

  private record Open(LifeCall call, Block block) {}

  /** Both lists are in the order of time. */
  CallOrder(List<LifeCall> calls, List<RecentLines.Entry> lines, Predicate<TrackedObject> wanted) {
    this.wanted = wanted;
    int next = 0;
    for (RecentLines.Entry line : lines) {
      for (; next < calls.size() && calls.get(next).startNanos() <= line.nanoTime(); next++) {
        add(calls.get(next));
      }
      Deque<Open> open = openAt(line.thread(), line.nanoTime());
      if (!open.isEmpty()) {
        open.element()
            .block
            .lines
            .add("  ".repeat(open.size()) + line.category() + ": " + line.message().strip());
      }
    }
    calls.subList(next, calls.size()).forEach(this::add);
  }

  List<Block> blocks() {
    return blocks;
  }

  private void add(LifeCall call) {
    Deque<Open> open = openAt(call.thread(), call.startNanos());
    if (open.isEmpty() && !wanted.test(call.object())) {
      return;
    }
    Block block = open.isEmpty() ? new Block(call, new ArrayList<>()) : open.element().block;
    if (open.isEmpty()) {
      blocks.add(block);
    }
    block.lines.add(
        "  ".repeat(open.size()) + Escapes.oneLine(call.object().name()) + " " + call.method());
    open.push(new Open(call, block));
  }

  /** The thread's calls that are running at this time, the innermost first. */
  private Deque<Open> openAt(String thread, long nanoTime) {
    Deque<Open> open = openByThread.computeIfAbsent(thread, name -> new ArrayDeque<>());
    while (!open.isEmpty() && open.element().call.endNanos() <= nanoTime) {
      open.pop();
    }
    return open;
  }
}
