package dev.catwalk.agent.preset;

import dev.catwalk.agent.weave.ClassBytes;
import dev.catwalk.agent.weave.PerLoader;
import dev.catwalk.agent.weave.Scout;
import dev.catwalk.runtime.preset.Preset;
import dev.catwalk.runtime.preset.Presets;
import dev.catwalk.runtime.probe.TypeInfo;
import org.jspecify.annotations.Nullable;

/** Asks each class loader once for the engines, when it defines its first class. */
public final class EngineScout implements Scout {
  private final Preset[] known = Preset.values();
  private final PerLoader<Boolean> asked = new PerLoader<>(this::ask);
  private final Presets presets;

  public EngineScout(Presets presets) {
    this.presets = presets;
  }

  @Override
  public void meet(TypeInfo type, byte @Nullable [] bytes) {
    ClassLoader loader = type.loader();
    if (loader != null) {
      asked.get(loader);
    }
    // The name gives away an engine in a loader that gains jars later, or serves no class files.
    for (Preset preset : known) {
      if (type.name().equals(preset.marker())) {
        presets.recognise(preset);
      }
    }
  }

  private boolean ask(ClassLoader loader) {
    for (Preset preset : known) {
      if (ClassBytes.exist(preset.marker(), loader)) {
        presets.recognise(preset);
      }
    }
    return true;
  }
}
