package dev.catwalk.agent.loggers;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.MethodInfo;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.probe.TypeInfo;
import dev.catwalk.runtime.probe.WeavePlan;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where the libraries are hooked. An adapter's class loads when the game first runs a hook. */
final class LoggerHooks implements WeavePlan {
  private static final String JUL = "java.util.logging.";
  private static final String LOG4J = "org.apache.logging.log4j.";
  private static final String GDX = "com.badlogic.gdx.backends.";

  /** By class: each method's name and the start of its descriptor. */
  private static final Map<String, List<String>> METHODS =
      Map.of(
          JUL + "Logger",
          List.of(
              "log(Ljava/util/logging/LogRecord;)",
              "setLevel(",
              "getHandlers(",
              "accessCheckedHandlers("),
          JUL + "LogManager",
          List.of("addLogger("),
          JUL + "Formatter",
          List.of("formatMessage("),
          LOG4J + "core.Logger",
          List.of("<init>(", "setLevel(", "updateConfiguration("),
          LOG4J + "core.config.LoggerConfig",
          List.of("processLogEvent("),
          "ch.qos.logback.classic.Logger",
          List.of("callAppenders(", "createChildByName(", "setLevel(", "recursiveReset("),
          GDX,
          List.of(
              "log(Ljava/lang/String;", "debug(Ljava/lang/String;", "error(Ljava/lang/String;"));

  /** The classes that lead to a library's loggers. */
  static final Set<String> ENTRY_POINTS =
      Set.of(JUL + "LogManager", LOG4J + "LogManager", "org.slf4j.LoggerFactory");

  private final Framework.Services services;

  LoggerHooks(Framework.Services services) {
    this.services = services;
  }

  Framework adapterFor(String className) {
    if (className.startsWith(JUL)) {
      return new JulAdapter(services);
    } else if (className.startsWith(LOG4J)) {
      return new Log4jAdapter(services);
    }
    return className.startsWith(GDX) ? new GdxAdapter(services) : new LogbackAdapter(services);
  }

  @Override
  public boolean covers(TypeInfo type) {
    return METHODS.containsKey(keyOf(type));
  }

  @Override
  public boolean isNarrow() {
    return true;
  }

  @Override
  public boolean wants(String methodName) {
    for (List<String> methods : METHODS.values()) {
      for (String method : methods) {
        if (method.startsWith(methodName) && method.startsWith("(", methodName.length())) {
          return true;
        }
      }
    }
    return false;
  }

  @Override
  public @Nullable Probe probeFor(TypeInfo type, MethodInfo method) {
    String signature = method.name().concat(method.descriptor());
    for (String hooked : METHODS.getOrDefault(keyOf(type), List.of())) {
      if (signature.startsWith(hooked)) {
        return new Tap(type.name(), method.name());
      }
    }
    return null;
  }

  private static String keyOf(TypeInfo type) {
    String name = type.name();
    return name.startsWith(GDX) && name.endsWith("Application") ? GDX : name;
  }

  private final class Tap implements Probe {
    private final String className;
    private final String method;
    private volatile @Nullable Framework adapter;

    Tap(String className, String method) {
      this.className = className;
      this.method = method;
    }

    @Override
    public boolean readsArguments() {
      return true;
    }

    @Override
    public boolean enter(Call call, @Nullable Object self) {
      return self != null && adapter().enter(method, call, self);
    }

    @Override
    public void exit(Call call, @Nullable Object self) {
      adapter().exit(method, call, requireNonNull(self));
    }

    /** Adapters have no state, so a race may make two. */
    private Framework adapter() {
      Framework known = adapter;
      if (known == null) {
        known = adapterFor(className);
        adapter = known;
      }
      return known;
    }
  }
}
