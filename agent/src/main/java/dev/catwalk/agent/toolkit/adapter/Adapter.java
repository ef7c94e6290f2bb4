package dev.catwalk.agent.toolkit.adapter;

import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.frame.Frames;
import dev.catwalk.runtime.probe.Dispatcher;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.screenshot.Screenshots;
import java.util.function.Consumer;

/**
 * Serves one copy of a toolkit. It is made while the toolkit's class loads, so its constructor must
 * not call the toolkit. It holds the toolkit's class loader only weakly.
 */
public interface Adapter extends AutoCloseable {
  /** What an adapter reports to. */
  record Services(
      Weaver weaver,
      Dispatcher dispatcher,
      Frames frames,
      Screenshots screenshots,
      Health health,
      Consumer<Class<?>> opener) {
    /** Runs our work in an event of the toolkit, where a failure would reach the game. */
    public void runSafely(Runnable work) {
      runProbed(() -> dispatcher.quietly(work));
    }

    /** The same with probes on. */
    public void runProbed(Runnable work) {
      try {
        work.run();
      } catch (RuntimeException | Error failure) {
        health.report("Work on the game's event thread failed", failure);
      }
    }
  }

  Probe probeFor(String method);

  /** Called while the hooks still run. */
  @Override
  void close();
}
