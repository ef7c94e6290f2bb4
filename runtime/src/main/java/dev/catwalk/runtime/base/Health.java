package dev.catwalk.runtime.base;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What has gone wrong in Catwalk itself. Each problem is said once and stays in the status. */
public final class Health {
  private static final int MAX_PROBLEMS = 200;

  private final Set<String> problems = new LinkedHashSet<>();
  private @Nullable Consumer<String> listener;

  public void report(String problem) {
    Consumer<String> toTell;
    synchronized (this) {
      if (problems.size() >= MAX_PROBLEMS || !problems.add(problem)) {
        return;
      }
      toTell = listener;
    }
    if (toTell != null) {
      toTell.accept(problem);
    }
  }

  public void report(String what, Throwable cause) {
    report(what + ": " + Failures.explain(cause));
  }

  public synchronized List<String> problems() {
    return List.copyOf(problems);
  }

  /** The listener also hears of the problems so far. */
  public void onProblem(Consumer<String> newListener) {
    List<String> earlier;
    synchronized (this) {
      listener = newListener;
      earlier = problems();
    }
    earlier.forEach(newListener);
  }
}
