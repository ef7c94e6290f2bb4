package dev.catwalk.agent.loggers;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.PerClass;
import dev.catwalk.runtime.member.Invoker;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Calls public methods of the game's copy of a library, without keeping its classes loaded. */
final class Calls {
  private final PerClass<Map<Object, Invoker>> methods;
  private final Consumer<Class<?>> opener;

  Calls(Cells cells, Consumer<Class<?>> opener) {
    this.methods = new PerClass<>(cells, type -> new ConcurrentHashMap<>());
    this.opener = opener;
  }

  /** Calls a method without arguments. A class stands for its static methods. */
  @Nullable Object find(Object target, String name) {
    Class<?> type = target instanceof Class<?> owner ? owner : target.getClass();
    return invoke(method(type, name), target);
  }

  Object get(Object target, String name) {
    return requireNonNull(find(target, name), name);
  }

  Invoker method(Class<?> type, String name, Class<?>... parameters) {
    Object key = parameters.length == 0 ? name : List.of(name, List.of(parameters));
    Map<Object, Invoker> known = methods.get(type);
    Invoker method = known.get(key);
    if (method == null) {
      method = link(type, name, parameters);
      known.put(key, method);
    }
    return method;
  }

  private Invoker link(Class<?> type, String name, Class<?>[] parameters) {
    try {
      Method method = type.getMethod(name, parameters);
      opener.accept(method.getDeclaringClass());
      method.setAccessible(true);
      return new Invoker(method);
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException(type.getName() + " lacks " + name + ".", e);
    }
  }

  /** Calls {@code setLevel} with the library's level of this name, or with null. */
  void setLevel(Object logger, Class<?> levelType, @Nullable Object levelName) {
    Object level =
        levelName == null
            ? null
            : invoke(method(levelType, "toLevel", String.class), levelType, levelName);
    invoke(method(logger.getClass(), "setLevel", levelType), logger, level);
  }

  static @Nullable Object invoke(Invoker method, Object target, @Nullable Object... arguments) {
    try {
      return method.invoke(target, arguments);
    } catch (ReflectiveOperationException e) {
      Throwable cause = requireNonNullElse(e.getCause(), e);
      if (cause instanceof VirtualMachineError passing) {
        throw passing;
      }
      throw new IllegalStateException("A call of the game's logger failed: " + cause, e);
    }
  }
}
