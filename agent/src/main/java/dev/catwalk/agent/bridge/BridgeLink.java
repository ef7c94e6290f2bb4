package dev.catwalk.agent.bridge;

import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.probe.Dispatcher;
import dev.catwalk.runtime.probe.Switchboard;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Connects the bridge to this attach's dispatcher. */
public final class BridgeLink extends CatwalkBridge2 implements Switchboard, AutoCloseable {
  private final Dispatcher dispatcher;

  private BridgeLink(Cells cells, Health health) {
    this.dispatcher = new Dispatcher(cells, health, this);
  }

  /** Returns null if Catwalk already runs in this JVM. */
  public static @Nullable BridgeLink open(Cells cells, Health health) {
    BridgeLink link = new BridgeLink(cells, health);
    return connect(link) ? link : null;
  }

  public Dispatcher dispatcher() {
    return dispatcher;
  }

  @Override
  public void close() {
    disconnect();
  }

  @Override
  public int newSite() {
    return addSite();
  }

  @Override
  public void connect(int site, @Nullable Function<@Nullable Object, @Nullable Object> target) {
    setTarget(this, site, target);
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
