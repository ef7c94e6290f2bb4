package dev.catwalk.agent;

import static java.util.Objects.requireNonNull;

import dev.catwalk.jmx.Beans;
import dev.catwalk.runtime.Catwalk;
import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.Hook;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.probe.Weaving;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.management.MBeanServer;
import org.jspecify.annotations.Nullable;

/**
 * Adds the MBeans once the platform server exists. Making it ourselves would settle the game's
 * LogManager and MBeanServerBuilder before the game has chosen them.
 */
final class JmxWatch implements Probe, AutoCloseable {
  private static final String FACTORY = "java.lang.management.ManagementFactory";
  private static final long MAX_WAIT_MILLIS = 2000;

  private final Catwalk catwalk;
  private final AtomicBoolean found = new AtomicBoolean();
  private volatile @Nullable Weaving hook;
  private @Nullable Beans beans;
  private boolean closed;

  JmxWatch(Catwalk catwalk) {
    this.catwalk = catwalk;
    Weaver weaver = catwalk.host.weaver();
    hook = weaver.weave(new Hook(FACTORY, "getPlatformMBeanServer", "", type -> this));
  }

  /** For a server that was made before the hook was woven. */
  void lookForServer() {
    for (Class<?> type : catwalk.host.weaver().loadedClasses()) {
      if (type.getName().equals(FACTORY)) {
        // The getter is synchronized, so a call that started before the weaving ends first.
        synchronized (type) {
          FieldSlot field = requireNonNull(catwalk.layouts.find(type, "platformMBeanServer"));
          register(field.reference(type));
        }
      }
    }
  }

  @Override
  public boolean enter(Call call, @Nullable Object self) {
    return true;
  }

  @Override
  public void exit(Call call, @Nullable Object self) {
    register(call.result());
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (beans != null) {
      beans.close();
    }
  }

  /** On our own thread, with our own permissions. The caller waits, as it may use them next. */
  private void register(@Nullable Object server) {
    if (server == null || found.getAndSet(true)) {
      return;
    }
    Weaving weaving = hook;
    if (weaving != null) {
      weaving.setOpen(false);
    }
    Workers.await(catwalk.host.workers().start("MBeans", () -> addBeans(server)), MAX_WAIT_MILLIS);
  }

  private synchronized void addBeans(Object server) {
    if (!closed) {
      beans = new Beans((MBeanServer) server, catwalk);
    }
  }
}
