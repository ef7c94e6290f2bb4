package dev.catwalk.agent.toolkit.gl.redirect;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.Probe;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** Keeps the time that a high-resolution shot takes out of the engine's time step. */
final class EngineClock implements Probe {
  /** A frame that is longer than the last ordinary one by more than this was held up by us. */
  private static final float JITTER = 1.25f;

  private final Engine engine;
  private volatile float usualStep;

  EngineClock(Engine engine) {
    this.engine = engine;
  }

  /** The next shot measures the usual step anew. */
  void forget() {
    usualStep = 0;
  }

  @Override
  public boolean enter(Call call, @Nullable Object self) {
    if (usualStep == 0 && self != null) {
      usualStep = (Float) read(self, engine.stepField);
    }
    return usualStep > 0;
  }

  @Override
  public void exit(Call call, @Nullable Object self) {
    Object clock = requireNonNull(self);
    float usual = usualStep;
    float step = (Float) read(clock, engine.stepField);
    if (usual > 0 && step > usual * JITTER) {
      write(clock, engine.stepField, usual);
      if (engine == Engine.JMONKEY) {
        // It also tells shaders the time since its start.
        long lost = (long) ((step - usual) * 1e9);
        write(clock, "startTime", (Long) read(clock, "startTime") + lost);
        write(clock, "previousTime", (Long) read(clock, "previousTime") - lost);
      }
    }
  }

  private Object read(Object clock, String name) {
    try {
      return field(clock, name).get(clock);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Cannot read the engine's " + name, e);
    }
  }

  private void write(Object clock, String name, Object value) {
    try {
      field(clock, name).set(clock, value);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Cannot set the engine's " + name, e);
    }
  }

  private Field field(Object clock, String name) throws ReflectiveOperationException {
    Class<?> type = Class.forName(engine.clockClass, false, clock.getClass().getClassLoader());
    Field field = type.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }
}
