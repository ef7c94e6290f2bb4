package dev.catwalk.runtime.object;

import dev.catwalk.api.Phase;
import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.PerThread;
import dev.catwalk.runtime.probe.Shortcut;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Woven into each constructor of the tracked classes. A chain of them registers one object. */
public final class Construction extends Shortcut {
  private static final int NONE = -1;

  private final Registry registry;
  private final LifeListener listener;
  private final PerThread<Running> threads;

  /** One thread's constructors, by index: storing references would cost a GC barrier each. */
  private static final class Running {
    int[] stack = new int[8];
    int depth;
    int justLeft = NONE;
  }

  public Construction(Registry registry, LifeListener listener, Cells cells) {
    this.listener = listener;
    this.registry = registry;
    this.threads = new PerThread<>(cells, Running::new);
  }

  @Override
  public Rest take(Object self) {
    Running running = threads.get();
    TrackedObject entry = at(running.justLeft);
    if (entry == null || !entry.refersTo(self)) {
      entry = register(self, running.depth == 0 ? null : at(running.stack[running.depth - 1]));
      if (entry == null) {
        return Rest.NOTHING;
      }
    }
    entry.life |= TrackedObject.CONSTRUCTING;
    if (running.depth == running.stack.length) {
      running.stack = Arrays.copyOf(running.stack, 2 * running.depth);
    }
    running.stack[running.depth++] = entry.index();
    return Rest.LEAVE;
  }

  /** Also drops deeper constructors, whose exits a stack overflow may have cut short. */
  @Override
  public boolean leave(Object self, boolean threw) {
    Running running = threads.get();
    while (running.depth > 0) {
      running.justLeft = running.stack[--running.depth];
      TrackedObject entry = at(running.justLeft);
      if (entry != null) {
        boolean isOwn = entry.refersTo(self);
        entry.life &= ~TrackedObject.CONSTRUCTING;
        entry.life |= isOwn && threw ? TrackedObject.FAILED : 0;
        if (isOwn) {
          break;
        }
      }
    }
    return true;
  }

  private @Nullable TrackedObject register(Object self, @Nullable TrackedObject creator) {
    TrackedClass type = registry.classes().of(self.getClass());
    Tracking tracking = type.tracking();
    // Two rules may cover one constructor.
    if (tracking == null || (creator != null && creator.refersTo(self))) {
      return null;
    }
    TrackedObject entry = registry.register(self, type, creator);
    if (!tracking.phases().isEmpty()) {
      listener.constructed(entry, creator);
      if (tracking.phases().containsKey(Phase.TICK)) {
        // Hashed at once, so that its ticks cannot pass for those of a settled object.
        registry.hash(entry);
      }
    }
    return entry;
  }

  private @Nullable TrackedObject at(int index) {
    return index == NONE ? null : registry.at(index);
  }
}
