package dev.catwalk.agent.toolkit.adapter;

import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.Probe;
import org.jspecify.annotations.Nullable;

/** A probe that sees a call's arguments, and does all its work before the method runs. */
public interface Before extends Probe {
  void run(Call call, @Nullable Object self);

  static Probe call(Before work) {
    return work;
  }

  @Override
  default boolean readsArguments() {
    return true;
  }

  @Override
  default boolean enter(Call call, @Nullable Object self) {
    run(call, self);
    return false;
  }
}
