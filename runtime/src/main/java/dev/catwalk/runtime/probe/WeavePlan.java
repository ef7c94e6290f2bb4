package dev.catwalk.runtime.probe;

import org.jspecify.annotations.Nullable;

/** Says which probe goes into which method. It is asked while classes load, on any thread. */
public interface WeavePlan {
  boolean covers(TypeInfo type);

  boolean wants(String methodName);

  /** Whether it covers only a few classes, known by name, and so is never refused as too wide. */
  default boolean isNarrow() {
    return false;
  }

  /** Whether wanted methods are also offered in the supertypes of covered classes. */
  default boolean followsInheritance() {
    return false;
  }

  /**
   * Asked once for each wanted method with a body. Throwing an IllegalArgumentException refuses the
   * method, and the message is shown with the rule.
   */
  @Nullable Probe probeFor(TypeInfo type, MethodInfo method);
}
