package dev.catwalk.agent.toolkit;

import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.frame.Frames;
import dev.catwalk.runtime.probe.Dispatcher;
import dev.catwalk.runtime.probe.Hook;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.probe.TypeInfo;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.probe.Weaving;
import dev.catwalk.runtime.screenshot.Screenshots;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Hooks every known toolkit. An adapter's classes load when the game loads its toolkit. */
public final class Toolkits implements AutoCloseable {
  private final List<Weaving> weavings = new ArrayList<>();
  private final List<Adapter> adapters = new CopyOnWriteArrayList<>();
  private final Weaver weaver;

  public Toolkits(
      Weaver weaver,
      Dispatcher dispatcher,
      Frames frames,
      Screenshots screenshots,
      Health health,
      Consumer<Class<?>> opener) {
    this.weaver = weaver;
    Adapter.Services services =
        new Adapter.Services(weaver, dispatcher, frames, screenshots, health, opener);
    weaver.batch(() -> hookAll(services));
  }

  /** HOOKS are compile-time constants, and a method reference would load its class at once. */
  private void hookAll(Adapter.Services services) {
    hook(GlfwAdapter.HOOKS, type -> new GlfwAdapter(services, type.loader()));
    hook(SwingAdapter.HOOKS, type -> new SwingAdapter(services));
    hook(FxAdapter.HOOKS, type -> new FxAdapter(services, type.loader()));
  }

  /**
   * The hooks are a class's name and those of its methods, separated by spaces; commas part
   * classes.
   */
  private void hook(String hooks, Function<TypeInfo, Adapter> factory) {
    Map<@Nullable ClassLoader, Adapter> copies = Collections.synchronizedMap(new WeakHashMap<>());
    for (String ofClass : hooks.split(",", -1)) {
      String[] names = ofClass.split(" ", -1);
      for (int i = 1; i < names.length; i++) {
        String method = names[i];
        weavings.add(
            weaver.weave(
                new Hook(names[0], method, "", type -> probe(copies, factory, type, method))));
      }
    }
  }

  private Probe probe(
      Map<@Nullable ClassLoader, Adapter> copies,
      Function<TypeInfo, Adapter> factory,
      TypeInfo type,
      String method) {
    Adapter adapter = copies.get(type.loader());
    if (adapter == null) {
      adapter = factory.apply(type);
      copies.put(type.loader(), adapter);
      adapters.add(adapter);
    }
    return adapter.probeFor(method);
  }

  /** Waits briefly for the game's thread to free what we hold in its OpenGL contexts. */
  @Override
  public void close() {
    adapters.forEach(Adapter::close);
    weaver.batch(() -> weavings.forEach(Weaving::close));
  }
}
