package dev.catwalk.runtime.member;

import dev.catwalk.runtime.base.PerClass;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A field, a call without arguments or a dotted chain of those, looked up in each object's class.
 */
public final class Member {
  private final String text;
  private final List<PerClass<Step>> steps;

  Member(String text, List<PerClass<Step>> steps) {
    this.text = text;
    this.steps = steps;
  }

  /**
   * The value, boxed if primitive; null if the chain meets a null; or an {@link Unread}.
   *
   * @param mayCall whether this thread may run a getter that does more than return a field
   */
  public @Nullable Object read(@Nullable Object object, boolean mayCall) {
    Object value = object;
    for (int i = 0; i < steps.size() && value != null && !(value instanceof Unread); i++) {
      value = steps.get(i).get(value.getClass()).read(value, mayCall);
    }
    return value;
  }

  public boolean existsIn(Class<?> type) {
    Step first = steps.get(0).get(type);
    return first.field() != null || first.getter() != null;
  }

  @Override
  public String toString() {
    return text;
  }
}
