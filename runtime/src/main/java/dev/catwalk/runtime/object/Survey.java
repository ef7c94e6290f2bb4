package dev.catwalk.runtime.object;

import dev.catwalk.api.ObjectFlag;
import dev.catwalk.runtime.frame.GameThread;
import dev.catwalk.runtime.member.Condition;
import dev.catwalk.runtime.member.Member;
import dev.catwalk.runtime.member.Unread;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The reading behind one census. */
final class Survey {
  private static final int DESTROYED =
      ObjectFlag.BEGIN_DESTROYED.mask() | ObjectFlag.FINISH_DESTROYED.mask();

  private final Registry registry;
  private final Relations relations;
  private final List<TrackedObject> entries;
  private final BitSet hasOuterMember = new BitSet();
  private final BitSet isChild = new BitSet();
  private @Nullable TrackedObject[] byIndex;
  private int[] flags;
  private boolean finished;

  Survey(Registry registry, Relations relations) {
    this.registry = registry;
    this.relations = relations;
    this.entries = registry.live();
    int limit = entries.isEmpty() ? 0 : entries.get(entries.size() - 1).index() + 1;
    byIndex = new TrackedObject[limit];
    flags = new int[limit];
    for (TrackedObject entry : entries) {
      byIndex[entry.index()] = entry;
    }
  }

  /** Reading may bring further objects to light, which are then read in their turn. */
  void run(GameThread gameThread) {
    for (int done = 0; done < entries.size(); ) {
      List<TrackedObject> needCalls = new ArrayList<>();
      for (; done < entries.size(); done++) {
        if (!read(entries.get(done), false)) {
          needCalls.add(entries.get(done));
        }
      }
      gameThread.forEach(needCalls.size(), i -> read(needCalls.get(i), true));
    }
  }

  synchronized Census finish(List<String> gaps) {
    finished = true;
    for (TrackedObject entry : entries) {
      int index = entry.index();
      Tracking tracking = entry.type().tracking();
      boolean destroyed =
          entry.is(TrackedObject.BEGIN_DESTROYED) || (flags[index] & DESTROYED) != 0;
      if (gaps.isEmpty() && !destroyed && !hasOuterMember.get(index) && !isChild.get(index)) {
        entry.outer = null;
      }
      flags[index] |= tracking == null ? 0 : Flags.known(entry, tracking);
    }
    return new Census(byIndex, flags, gaps);
  }

  /** Returns false if something is left that needs the game's thread. */
  private boolean read(TrackedObject entry, boolean mayCall) {
    Object object = entry.get();
    Tracking tracking = entry.type().tracking();
    if (object == null || tracking == null) {
      return true;
    }
    boolean named = relations.readName(entry, object, tracking, mayCall);
    boolean isGiven = entry.isGiven(TrackedObject.GIVEN_OUTER);
    Object outer = isGiven ? null : Relations.outerOf(object, tracking, mayCall);
    int ruled = ruledFlags(object, tracking, mayCall);
    boolean needsChildren = !mayCall && !tracking.children().isEmpty();
    boolean done = named && outer != Unread.NEEDS_CALL && ruled >= 0 && !needsChildren;
    record(
        entry,
        outer == Unread.NEEDS_CALL ? null : outer,
        Math.max(ruled, 0),
        mayCall ? childrenOf(object, tracking) : List.of());
    return done;
  }

  /** Locked and without game code, since a getter that hung may return after we have given up. */
  private synchronized void record(
      TrackedObject entry, @Nullable Object outer, int ruledFlags, List<Object> children) {
    if (finished) {
      return;
    }
    flags[entry.index()] = ruledFlags;
    if (outer != null) {
      relations.setOuter(entry, outer);
    }
    if (outer != null || entry.isGiven(TrackedObject.GIVEN_OUTER)) {
      hasOuterMember.set(entry.index());
      if (entry.outer instanceof TrackedObject tracked && !tracked.refersTo(null)) {
        include(tracked);
      }
    }
    for (int i = 0; i < children.size(); i++) {
      TrackedObject child = registry.adopt(children.get(i));
      if (child != null && include(child) && !hasOuterMember.get(child.index())) {
        child.outer = entry;
        isChild.set(child.index());
      }
    }
  }

  /** Returns false if the index is taken by an object that has died during the survey. */
  private boolean include(TrackedObject entry) {
    if (entry.index() >= byIndex.length) {
      byIndex = Arrays.copyOf(byIndex, entry.index() + 1 + entry.index() / 8);
      flags = Arrays.copyOf(flags, byIndex.length);
    }
    if (byIndex[entry.index()] == null && !entry.is(TrackedObject.FAILED)) {
      byIndex[entry.index()] = entry;
      entries.add(entry);
    }
    return byIndex[entry.index()] == entry;
  }

  /** Negative if a condition needs a getter. */
  private static int ruledFlags(Object object, Tracking tracking, boolean mayCall) {
    int mask = maskIf(tracking.destroyed(), DESTROYED, object, mayCall);
    if (!tracking.flags().isEmpty()) {
      for (Map.Entry<ObjectFlag, Condition> rule : tracking.flags().entrySet()) {
        mask |= maskIf(rule.getValue(), rule.getKey().mask(), object, mayCall);
      }
    }
    return mask;
  }

  private static int maskIf(
      @Nullable Condition condition, int mask, Object object, boolean mayCall) {
    Boolean holds = condition == null ? Boolean.FALSE : condition.test(object, mayCall);
    return holds == null ? -1 : holds ? mask : 0;
  }

  /** Iterating is safe only between frames, so this always runs there. */
  private static List<Object> childrenOf(Object object, Tracking tracking) {
    List<Object> children = new ArrayList<>();
    for (Member member : tracking.children()) {
      Object value = member.read(object, true);
      try {
        if (value instanceof Object[] array) {
          Collections.addAll(children, array);
        } else if (value instanceof Map<?, ?> map) {
          children.addAll(map.values());
        } else if (value instanceof Iterable<?> iterable) {
          iterable.forEach(children::add);
        } else {
          children.add(value);
        }
      } catch (RuntimeException changedMeanwhile) {
        // Without a frame source the game runs on. The children read so far still count.
      }
    }
    children.removeIf(Objects::isNull);
    return children;
  }
}
