package dev.catwalk.agent.toolkit;

import dev.catwalk.agent.toolkit.adapter.Adapter;
import dev.catwalk.agent.toolkit.awt.CanvasAdapter;
import dev.catwalk.agent.toolkit.awt.SwingAdapter;
import dev.catwalk.agent.toolkit.fx.FxAdapter;
import dev.catwalk.agent.toolkit.gl.GlfwAdapter;
import dev.catwalk.agent.toolkit.gl.JoglAdapter;
import dev.catwalk.agent.toolkit.gl.Lwjgl2Adapter;
import dev.catwalk.agent.toolkit.gl.SdlAdapter;
import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.frame.Frames;
import dev.catwalk.runtime.probe.Dispatcher;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.probe.Weaving;
import dev.catwalk.runtime.screenshot.Screenshots;
import java.util.function.Consumer;

/** Hooks every known toolkit. An adapter's classes load when the game loads its toolkit. */
public final class Toolkits implements AutoCloseable {
  private final HookPlan plan = new HookPlan();
  private final Weaving weaving;

  public Toolkits(
      Weaver weaver,
      Dispatcher dispatcher,
      Frames frames,
      Screenshots screenshots,
      Health health,
      Consumer<Class<?>> opener) {

    Adapter.Services services =
        new Adapter.Services(weaver, dispatcher, frames, screenshots, health, opener);

    // HOOKS are compile-time constants, and a method reference would load its class at once.
    plan.add(GlfwAdapter.HOOKS, type -> new GlfwAdapter(services, type.loader()));
    plan.add(SdlAdapter.HOOKS, type -> new SdlAdapter(services, type.loader()));
    plan.add(Lwjgl2Adapter.HOOKS, type -> new Lwjgl2Adapter(services, type.loader()));
    plan.add(JoglAdapter.HOOKS, type -> new JoglAdapter(services, type.loader()));
    plan.add(CanvasAdapter.HOOKS, type -> new CanvasAdapter(services));
    plan.add(SwingAdapter.HOOKS, type -> new SwingAdapter(services));
    plan.add(FxAdapter.HOOKS, type -> new FxAdapter(services, type.loader()));
    weaving = weaver.weave(plan);
  }

  /** Waits briefly for the game's thread to free what we hold in its OpenGL contexts. */
  @Override
  public void close() {
    plan.closeAdapters();
    weaving.close();
  }
}
