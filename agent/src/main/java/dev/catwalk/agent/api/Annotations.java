package dev.catwalk.agent.api;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AnnotationNode;

/** The API's annotations on a class, a field or a method of a class file. */
record Annotations(@Nullable List<AnnotationNode> nodes) {
  static final String PREFIX = "Ldev/catwalk/api/";

  /** The values that were written out, as text; null if the annotation is absent. */
  @Nullable Map<String, String> get(String simpleName) {
    for (AnnotationNode node : nodes == null ? List.<AnnotationNode>of() : nodes) {
      if (node.desc.equals(PREFIX + simpleName + ";")) {
        Map<String, String> values = new HashMap<>();
        for (int i = 0; node.values != null && i < node.values.size(); i += 2) {
          Object value = node.values.get(i + 1);
          String text = value instanceof String[] constant ? constant[1] : value.toString();
          values.put((String) node.values.get(i), text);
        }
        return values;
      }
    }
    return null;
  }

  boolean has(String simpleName) {
    return get(simpleName) != null;
  }
}
