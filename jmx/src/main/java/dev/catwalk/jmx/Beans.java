package dev.catwalk.jmx;

import dev.catwalk.runtime.Catwalk;
import dev.catwalk.runtime.Configuration;
import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.config.Property;
import dev.catwalk.runtime.config.Tuning;
import dev.catwalk.runtime.probe.ClassNames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.ObjectName;

/** Registers Catwalk's MBeans, and takes them away again. */
public final class Beans implements AutoCloseable {
  private final Map<String, ObjectName> registered = new HashMap<>();
  private final Map<String, String> classNames = new HashMap<>();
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
        LifecycleBeans.lifecycle(
            catwalk.lifecycle, catwalk.queries().lifeQueries, catwalk.queries().tickStats));
    register("type=Frames", FrameBeans.frames(catwalk.frames, catwalk.recorder));
    Configuration configuration = catwalk.configuration();
    register("type=Config", ConfigBeans.config(configuration.config, configuration.tuning));
    configuration.config.listen(
        (type, properties) -> showClass(type, properties, configuration.tuning));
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
    List.copyOf(registered.keySet()).forEach(this::unregister);
  }

  /** A class goes by its simple name, unless another class has taken that. */
  private synchronized void showClass(Class<?> type, List<Property> properties, Tuning tuning) {
    String simple = ClassNames.simple(type.getName());
    boolean isOwn =
        classNames.computeIfAbsent(simple, key -> type.getName()).equals(type.getName());
    String keys = "type=Config,class=" + value(isOwn ? simple : type.getName());
    unregister(keys);
    if (!properties.isEmpty()) {
      register(keys, ConfigBeans.ofClass(type, properties, tuning));
    }
  }

  private void unregister(String keys) {
    ObjectName name = registered.remove(keys);
    try {
      if (name != null) {
        server.unregisterMBean(name);
      }
    } catch (JMException e) {
      health.report("Cannot unregister " + name, e);
    }
  }

  /** Quoted only where it has to be, so that ordinary names are easy to type. */
  private static String value(String text) {
    return text.matches("[\\p{L}\\p{N}_.$-]+") ? text : ObjectName.quote(text);
  }

  private synchronized void register(String keys, Bean bean) {
    try {
      if (!closed) {
        registered.put(
            keys, server.registerMBean(bean, new ObjectName("catwalk:" + keys)).getObjectName());
      }
    } catch (JMException | RuntimeException e) {
      health.report("Cannot register the MBean catwalk:" + keys, e);
    }
  }
}
