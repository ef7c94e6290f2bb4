package dev.catwalk.runtime.frame;

import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.MethodPattern;
import dev.catwalk.runtime.probe.Probe;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Knows when no thread is inside the methods of the {@code sync} rules. */
final class SyncPoint implements Probe {
  private static final int WRITING = -1;

  private final AtomicInteger inside = new AtomicInteger();
  private final List<MethodPattern> methods = new CopyOnWriteArrayList<>();
  private final BooleanSupplier hasWork;
  private final Runnable work;
  private volatile WeakReference<Thread> lastThread = new WeakReference<>(null);

  /** A call that began before its method was woven is not counted, and may still be running. */
  private volatile boolean mayMissCalls;

  SyncPoint(BooleanSupplier hasWork, Runnable work) {
    this.hasWork = hasWork;
    this.work = work;
  }

  Runnable add(MethodPattern method) {
    methods.add(method);
    mayMissCalls = true;
    return () -> methods.removeIf(other -> other.owner() == method.owner());
  }

  /** The thread that entered last. */
  @Nullable Thread lastThread() {
    return lastThread.get();
  }

  boolean isInUse() {
    return !methods.isEmpty();
  }

  @Override
  public boolean enter(Call call, @Nullable Object self) {
    for (int count = inside.get();
        count == WRITING || !inside.compareAndSet(count, count + 1);
        count = inside.get()) {
      Thread.onSpinWait();
    }
    if (!lastThread.refersTo(Thread.currentThread())) {
      lastThread = new WeakReference<>(Thread.currentThread());
    }
    return true;
  }

  @Override
  public void exit(Call call, @Nullable Object self) {
    if (inside.decrementAndGet() == 0 && hasWork.getAsBoolean()) {
      tryWork();
    }
  }

  /** Works if no thread is inside, and keeps them out meanwhile. */
  void tryWork() {
    if (inside.compareAndSet(0, WRITING)) {
      try {
        mayMissCalls = mayMissCalls && isOnAnotherStack();
        if (!mayMissCalls) {
          work.run();
        }
      } finally {
        inside.set(0);
      }
    }
  }

  /** A thread that waits in {@link #enter} is not inside yet. */
  private boolean isOnAnotherStack() {
    Map<Thread, StackTraceElement[]> stacks = Thread.getAllStackTraces();
    return stacks.entrySet().stream()
        .filter(stack -> stack.getKey() != Thread.currentThread())
        .map(stack -> List.of(stack.getValue()))
        .filter(
            stack -> stack.stream().noneMatch(f -> f.getClassName().equals(getClass().getName())))
        .flatMap(List::stream)
        .anyMatch(
            f ->
                methods.stream()
                    .anyMatch(
                        m -> m.wants(f.getMethodName()) && m.owner().names(f.getClassName())));
  }
}
