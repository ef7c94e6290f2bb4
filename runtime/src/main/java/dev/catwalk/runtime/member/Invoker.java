package dev.catwalk.runtime.member;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/**
 * Calls a method or constructor of the game. From its sixteenth call, JDK 17's reflection needs the
 * game's class loader to see {@code jdk.internal.reflect}, which a strict one does not.
 */
public final class Invoker {
  private final MethodHandle handle;
  private final Class<?> resultType;

  /** The target must be accessible. */
  public Invoker(Executable target) {
    try {
      MethodHandles.Lookup lookup = MethodHandles.lookup();
      MethodHandle direct =
          (target instanceof Method method
                  ? lookup.unreflect(method)
                  : lookup.unreflectConstructor((Constructor<?>) target))
              .asFixedArity();
      resultType = direct.type().returnType();
      if (direct.type().parameterCount() == target.getParameterCount()) {
        direct = MethodHandles.dropArguments(direct, 0, Object.class);
      }
      handle =
          direct
              .asType(direct.type().generic())
              .asSpreader(Object[].class, target.getParameterCount());
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("Cannot call " + target + ": " + e.getMessage(), e);
    }
  }

  public Class<?> resultType() {
    return resultType;
  }

  /** A static method or a constructor ignores the receiver. */
  public @Nullable Object invoke(@Nullable Object receiver, @Nullable Object... arguments)
      throws InvocationTargetException {
    try {
      return (Object) handle.invokeExact(receiver, arguments);
    } catch (Throwable thrown) {
      throw new InvocationTargetException(thrown);
    }
  }
}
