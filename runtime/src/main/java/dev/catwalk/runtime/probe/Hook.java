package dev.catwalk.runtime.probe;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The plan for one method of one class that is known by its full name.
 *
 * @param descriptor the start of the method's descriptor; empty for every overload
 * @param probes makes the probe, once for each copy of the class
 */
public record Hook(
    String className, String methodName, String descriptor, Function<TypeInfo, Probe> probes)
    implements WeavePlan {
  @Override
  public boolean covers(TypeInfo type) {
    return type.name().equals(className);
  }

  @Override
  public boolean isNarrow() {
    return true;
  }

  @Override
  public boolean wants(String name) {
    return name.equals(methodName);
  }

  @Override
  public @Nullable Probe probeFor(TypeInfo type, MethodInfo method) {
    return method.descriptor().startsWith(descriptor) ? probes.apply(type) : null;
  }
}
