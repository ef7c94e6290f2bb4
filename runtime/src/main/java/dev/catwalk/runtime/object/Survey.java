package dev.catwalk.runtime.object;

import static java.util.Objects.requireNonNull;

import dev.catwalk.api.ObjectFlag;
import dev.catwalk.runtime.frame.GameThread;
import dev.catwalk.runtime.member.Condition;
import dev.catwalk.runtime.member.Member;
import dev.catwalk.runtime.member.Unread;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The reading behind one census. */
final class Survey {
  private static final int DESTROYED =
      ObjectFlag.BEGIN_DESTROYED.mask() | ObjectFlag.FINISH_DESTROYED.mask();

  private static final byte OUTERS_CHILDREN = 1;
  private static final byte OWN_MEMBER = 2;

  /** As {@link #OWN_MEMBER}, and the outer's index and all flags are noted. */
  private static final byte SETTLED = 3;

  private final Registry registry;
  private final Relations relations;

  /** Entries that came to light during the reading, and wait for their turn. */
  private final Deque<TrackedObject> late = new ArrayDeque<>();

  private final List<TrackedObject> needCalls = new ArrayList<>();
  private @Nullable TrackedObject[] byIndex;
  private int[] flags;

  /** The index of an outer that the object's own member has named. */
  private int[] outers;

  /** Whether this survey has found the object's outer, and how. */
  private byte[] outerSources;

  private boolean finished;

  Survey(Registry registry, Relations relations) {
    this.registry = registry;
    this.relations = relations;
    byIndex = registry.byIndex();
    flags = new int[byIndex.length];
    outers = new int[byIndex.length];
    outerSources = new byte[byIndex.length];
  }

  void run(GameThread gameThread) {
    for (int index = 0, limit = byIndex.length; index < limit; index++) {
      readFields(byIndex[index]);
    }
    while (!needCalls.isEmpty() || !late.isEmpty()) {
      while (!late.isEmpty()) {
        readFields(late.remove());
      }
      List<TrackedObject> batch = List.copyOf(needCalls);
      needCalls.clear();
      gameThread.forEach(batch.size(), i -> readGetters(batch.get(i)));
    }
  }

  synchronized Census finish(List<String> gaps) {
    finished = true;
    Census census = new Census(byIndex, flags, outers, gaps);
    for (int index = nextUnsettled(0); index < byIndex.length; index = nextUnsettled(index + 1)) {
      finish(requireNonNull(byIndex[index]), census, gaps.isEmpty());
    }
    return census;
  }

  /** Most entries were complete once they had been read, and are not touched again. */
  private int nextUnsettled(int from) {
    int index = from;
    while (index < byIndex.length
        && (byIndex[index] == null
            || (outerSources[index] == SETTLED && byIndex[outers[index]] != null))) {
      index++;
    }
    return index;
  }

  private void finish(TrackedObject entry, Census census, boolean isComplete) {
    int index = entry.index();
    Tracking tracking = entry.type().tracking();
    boolean destroyed = entry.is(TrackedObject.BEGIN_DESTROYED) || (flags[index] & DESTROYED) != 0;
    if (isComplete && !destroyed && outerSources[index] == 0) {
      entry.ruledOuter = null;
    }
    flags[index] |= tracking == null ? 0 : Flags.known(entry, tracking);
    census.link(entry);
  }

  private void readFields(@Nullable TrackedObject entry) {
    if (entry == null) {
      return;
    }
    Object object = entry.get();
    Tracking tracking = entry.type().tracking();
    if (object == null || tracking == null || entry.is(TrackedObject.FAILED)) {
      byIndex[entry.index()] = null;
    } else if (!read(entry, object, tracking, false)) {
      needCalls.add(entry);
    }
  }

  private void readGetters(TrackedObject entry) {
    Object object = entry.get();
    Tracking tracking = entry.type().tracking();
    if (object != null && tracking != null) {
      read(entry, object, tracking, true);
    }
  }

  /** Returns false if something is left that needs the game's thread. */
  private boolean read(TrackedObject entry, Object object, Tracking tracking, boolean mayCall) {
    boolean named = relations.readName(entry, object, tracking, mayCall);
    boolean isGiven = entry.hasGivenOuter();
    Object outer = isGiven ? null : Relations.outerOf(object, tracking, mayCall);
    int ruled = ruledFlags(object, tracking, mayCall);
    boolean needsChildren = !mayCall && !tracking.children().isEmpty();
    boolean done = named && outer != Unread.NEEDS_CALL && ruled >= 0 && !needsChildren;
    if (mayCall) {
      recordCalled(entry, tracking, outer, ruled, childrenOf(object, tracking));
    } else {
      record(entry, tracking, outer, ruled);
    }
    return done;
  }

  /** Locked and without game code, since a getter that hung may return after we have given up. */
  private synchronized void recordCalled(
      TrackedObject entry,
      Tracking tracking,
      @Nullable Object outer,
      int ruledFlags,
      List<Object> children) {
    if (finished) {
      return;
    }
    record(entry, tracking, outer, ruledFlags);
    for (Object object : children) {
      TrackedObject child = registry.adopt(object);
      if (child != null && include(child) && outerSources[child.index()] < OWN_MEMBER) {
        child.ruledOuter = entry;
        outerSources[child.index()] = OUTERS_CHILDREN;
      }
    }
  }

  private void record(
      TrackedObject entry, Tracking tracking, @Nullable Object read, int ruledFlags) {
    Object outer = read == Unread.NEEDS_CALL ? null : read;
    flags[entry.index()] = Math.max(ruledFlags, 0);
    if (outer != null) {
      relations.setOuter(entry, outer);
    }
    if (outer != null || entry.hasGivenOuter()) {
      outerSources[entry.index()] = OWN_MEMBER;
      if (entry.outer() instanceof TrackedObject tracked && include(tracked)) {
        outers[entry.index()] = tracked.index();
        flags[entry.index()] |= Flags.known(entry, tracking);
        outerSources[entry.index()] = SETTLED;
      }
    }
  }

  /** Returns false if the index is taken by an object that has died during the survey. */
  private boolean include(TrackedObject entry) {
    if (entry.index() >= byIndex.length) {
      byIndex = Arrays.copyOf(byIndex, entry.index() + 1 + entry.index() / 8);
      flags = Arrays.copyOf(flags, byIndex.length);
      outers = Arrays.copyOf(outers, byIndex.length);
      outerSources = Arrays.copyOf(outerSources, byIndex.length);
    }
    if (byIndex[entry.index()] == null && Registry.isLive(entry)) {
      byIndex[entry.index()] = entry;
      late.add(entry);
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
