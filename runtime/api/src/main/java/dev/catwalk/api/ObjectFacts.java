package dev.catwalk.api;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodHandle;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the game has said of its objects, kept weakly for an agent that attaches later. */
final class ObjectFacts {
  private final Map<Facts, Facts> known = new LinkedHashMap<>();
  private final ReferenceQueue<Object> collected = new ReferenceQueue<>();

  /** Compares its object by identity. */
  static final class Facts extends WeakReference<Object> {
    @Nullable String name;
    WeakReference<@Nullable Object> outer = new WeakReference<>(null);
    int flags;

    private final int hash;

    Facts(Object object, @Nullable ReferenceQueue<Object> queue) {
      super(object, queue);
      hash = System.identityHashCode(object);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      Object object = get();
      return this == other
          || (object != null && other instanceof Facts facts && facts.refersTo(object));
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }

  synchronized void change(Object object, Consumer<Facts> change) {
    for (Object gone = collected.poll(); gone != null; gone = collected.poll()) {
      known.remove((Facts) gone);
    }
    Facts facts = known.computeIfAbsent(new Facts(requireNonNull(object), collected), key -> key);
    change.accept(facts);
    tell(facts);
  }

  synchronized void tellAll() {
    known.keySet().forEach(ObjectFacts::tell);
  }

  private static void tell(Facts facts) {
    MethodHandle describe = Link.function("describeObject");
    Object object = facts.get();
    try {
      if (describe != null && object != null) {
        describe.invokeExact(object, facts.name, facts.outer.get(), facts.flags);
      }
    } catch (Throwable e) {
      // Nothing of the agent's may reach the game.
    }
  }
}
