package dev.catwalk.agent.toolkit;

import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.frame.Frames;
import dev.catwalk.runtime.probe.Dispatcher;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.screenshot.Screenshots;

/**
 * Serves one copy of a toolkit. It is made while the toolkit's class loads, so its constructor must
 * not call the toolkit. It holds the toolkit's class loader only weakly.
 */
interface Adapter extends AutoCloseable {
  /** What an adapter reports to. */
  record Services(Dispatcher dispatcher, Frames frames, Screenshots screenshots, Health health) {}

  Probe probeFor(String method);

  /** Called while the hooks still run. */
  @Override
  void close();
}
