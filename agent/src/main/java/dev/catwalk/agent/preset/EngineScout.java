package dev.catwalk.agent.preset;

import dev.catwalk.agent.weave.ClassFileReader;
import dev.catwalk.agent.weave.Scout;
import dev.catwalk.runtime.preset.Preset;
import dev.catwalk.runtime.preset.Presets;
import dev.catwalk.runtime.probe.TypeInfo;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Asks each class loader once for the engines, when it defines its first class. */
public final class EngineScout implements Scout {
  /** A loader's unnamed module stands for it, and is compared by identity. */
  private final Set<Module> asked =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  private final List<Preset> known = List.of(Preset.values());
  private final Presets presets;

  public EngineScout(Presets presets) {
    this.presets = presets;
  }

  @Override
  public void meet(TypeInfo type, byte @Nullable [] bytes) {
    ClassLoader loader = type.loader();
    boolean isNew = loader != null && asked.add(loader.getUnnamedModule());
    for (Preset preset : known) {
      // The name gives away an engine in a loader that gains jars later, or serves no class files.
      if (type.name().equals(preset.marker())
          || (isNew && ClassFileReader.bytesOf(preset.marker(), loader) != null)) {
        presets.recognise(preset);
      }
    }
  }
}
