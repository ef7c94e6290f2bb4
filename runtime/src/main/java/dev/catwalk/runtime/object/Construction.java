package dev.catwalk.runtime.object;

import static java.util.Objects.requireNonNull;

import dev.catwalk.api.Phase;
import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.PerThread;
import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.Probe;
import org.jspecify.annotations.Nullable;

/** Woven into each constructor of the tracked classes. A chain of them registers one object. */
public final class Construction implements Probe {
  private static final int NONE = -1;

  private final Registry registry;
  private final LifeListener listener;
  private final PerThread<Progress> threads;

  /** Indexes, not references: storing those would cost a GC barrier each. */
  private static final class Progress {
    int current = NONE;
    int justLeft = NONE;
  }

  public Construction(Registry registry, LifeListener listener, Cells cells) {
    this.listener = listener;
    this.registry = registry;
    this.threads = new PerThread<>(cells, Progress::new);
  }

  @Override
  public boolean enter(Call call, @Nullable Object self) {
    Progress progress = threads.get();
    TrackedObject entry = at(progress.justLeft);
    if (entry == null || !entry.refersTo(self)) {
      TrackedObject creator = at(progress.current);
      TrackedClass type = registry.classes().of(requireNonNull(self).getClass());
      Tracking tracking = type.tracking();
      // Two rules may cover one constructor.
      if (tracking == null || (creator != null && creator.refersTo(self))) {
        return false;
      }
      entry = registry.register(self, type, creator);
      if (!tracking.phases().isEmpty()) {
        listener.constructed(entry, creator);
      }
      if (tracking.phases().containsKey(Phase.TICK)) {
        // Hashed at once, so that its ticks cannot pass for those of a settled object.
        registry.meet(self);
      }
    }
    entry.life |= TrackedObject.CONSTRUCTING;
    call.number = progress.current;
    progress.current = entry.index();
    return true;
  }

  @Override
  public void exit(Call call, @Nullable Object self) {
    Progress progress = threads.get();
    TrackedObject entry = at(progress.current);
    if (entry != null && entry.refersTo(self)) {
      entry.life &= ~TrackedObject.CONSTRUCTING;
      entry.life |= call.thrown() == null ? 0 : TrackedObject.FAILED;
    }
    progress.justLeft = progress.current;
    progress.current = (int) call.number;
  }

  private @Nullable TrackedObject at(int index) {
    return index == NONE ? null : registry.at(index);
  }
}
