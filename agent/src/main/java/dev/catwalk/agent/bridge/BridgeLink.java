package dev.catwalk.agent.bridge;

import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.probe.Dispatcher;
import org.jspecify.annotations.Nullable;

/** Connects the bridge to this attach's dispatcher. */
public final class BridgeLink extends CatwalkBridge1 implements AutoCloseable {
  private final Dispatcher dispatcher;

  private BridgeLink(Dispatcher dispatcher) {
    this.dispatcher = dispatcher;
  }

  /** Returns null if Catwalk already runs in this JVM. */
  public static @Nullable BridgeLink open(Cells cells, Health health) {
    BridgeLink link = new BridgeLink(new Dispatcher(cells, health, firstFreeSite()));
    return connect(link) ? link : null;
  }

  public Dispatcher dispatcher() {
    return dispatcher;
  }

  @Override
  public void close() {
    disconnect(dispatcher.nextSite());
  }

  @Override
  protected @Nullable Object onBegin(int site, @Nullable Object self) {
    return dispatcher.begin(site, self);
  }

  @Override
  protected void onArgument(Object token, long bits) {
    dispatcher.argument(token, bits);
  }

  @Override
  protected void onArgument(Object token, @Nullable Object reference) {
    dispatcher.argument(token, reference);
  }

  @Override
  protected @Nullable Object onEnter(Object token, @Nullable Object self) {
    return dispatcher.enter(token, self);
  }

  @Override
  protected void onExit(
      Object token,
      @Nullable Object self,
      long bits,
      @Nullable Object result,
      @Nullable Throwable thrown) {
    dispatcher.exit(token, self, bits, result, thrown);
  }
}
