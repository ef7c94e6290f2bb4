package dev.catwalk.jmx;

import dev.catwalk.runtime.Catwalk;
import dev.catwalk.runtime.base.Health;
import java.util.LinkedHashSet;
import java.util.Set;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.ObjectName;

/** Registers Catwalk's MBeans, and takes them away again. */
public final class Beans implements AutoCloseable {
  private final Set<ObjectName> registered = new LinkedHashSet<>();
  private final MBeanServer server;
  private final Health health;
  private boolean closed;

  public Beans(MBeanServer server, Catwalk catwalk) {
    this.server = server;
    this.health = catwalk.host.health();
    register("type=Console", AgentBeans.console(catwalk));
    register("type=Agent", AgentBeans.agent(catwalk));
    register("type=Log", LogBeans.log(catwalk.log, catwalk.logControl));
    register("type=Objects", ObjectBeans.objects(catwalk));
    register(
        "type=Lifecycle",
        LifecycleBeans.lifecycle(catwalk.lifecycle, catwalk.lifeQueries, catwalk.tickStats));
    register("type=Frames", FrameBeans.frames(catwalk.frames, catwalk.recorder));
    register("type=Screenshots", ScreenshotBeans.screenshots(catwalk.screenshots));
    catwalk
        .log
        .categories()
        .onNew(
            category ->
                register(
                    "type=Log,category=" + value(category.name()),
                    LogBeans.category(category, catwalk.logControl)));
  }

  @Override
  public synchronized void close() {
    closed = true;
    for (ObjectName name : registered) {
      try {
        server.unregisterMBean(name);
      } catch (JMException e) {
        health.report("Cannot unregister " + name, e);
      }
    }
    registered.clear();
  }

  /** Quoted only where it has to be, so that ordinary names are easy to type. */
  private static String value(String text) {
    return text.matches("[\\p{L}\\p{N}_.$-]+") ? text : ObjectName.quote(text);
  }

  private synchronized void register(String keys, Bean bean) {
    try {
      if (!closed) {
        registered.add(
            server.registerMBean(bean, new ObjectName("catwalk:" + keys)).getObjectName());
      }
    } catch (JMException | RuntimeException e) {
      health.report("Cannot register the MBean catwalk:" + keys, e);
    }
  }
}
