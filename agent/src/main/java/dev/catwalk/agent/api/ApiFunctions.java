package dev.catwalk.agent.api;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the API may call: each public method of the services, by its name. */
final class ApiFunctions {
  private ApiFunctions() {}

  static Map<String, MethodHandle> of(List<Object> services) {
    Map<String, MethodHandle> functions = new HashMap<>();
    for (Object service : services) {
      for (Method method : service.getClass().getDeclaredMethods()) {
        if (Modifier.isPublic(method.getModifiers())) {
          try {
            functions.put(
                method.getName(), MethodHandles.lookup().unreflect(method).bindTo(service));
          } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
          }
        }
      }
    }
    return Map.copyOf(functions);
  }
}
