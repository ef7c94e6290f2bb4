package dev.catwalk.runtime.trace;

import dev.catwalk.runtime.probe.MethodInfo;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The parameter names of one rule's methods. An override answers to its base method's names too.
 */
final class ParameterNames {
  private final Map<String, Map<String, Integer>> bySignature = new ConcurrentHashMap<>();

  void learn(MethodInfo method) {
    bySignature
        .computeIfAbsent(method.signature(), key -> new ConcurrentHashMap<>())
        .putAll(own(method));
  }

  /** Positions by name. */
  Map<String, Integer> of(MethodInfo method) {
    Map<String, Integer> all =
        new HashMap<>(bySignature.getOrDefault(method.signature(), Map.of()));
    all.putAll(own(method));
    return all;
  }

  private static Map<String, Integer> own(MethodInfo method) {
    Map<String, Integer> positions = new HashMap<>();
    for (int i = 0; i < method.parameters().size(); i++) {
      String name = method.parameters().get(i).name();
      if (name != null) {
        positions.put(name, i);
      }
    }
    return positions;
  }
}
