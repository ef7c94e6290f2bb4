package dev.catwalk.runtime.member;

import dev.catwalk.runtime.base.PerClass;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A field, a call without arguments or a dotted chain of those, looked up in each object's class.
 */
public final class Member {
  private final String text;
  private final PerClass<Step> step;

  /** What is read from this step's value. */
  private final @Nullable Member rest;

  Member(String text, List<PerClass<Step>> steps) {
    this.text = text;
    this.step = steps.get(0);
    this.rest = steps.size() == 1 ? null : new Member(text, steps.subList(1, steps.size()));
  }

  /**
   * The value, boxed if primitive; null if the chain meets a null; or an {@link Unread}.
   *
   * @param mayCall whether this thread may run a getter that does more than return a field
   */
  public @Nullable Object read(@Nullable Object object, boolean mayCall) {
    if (object == null || object instanceof Unread) {
      return object;
    }
    Object value = step.get(object.getClass()).read(object, mayCall);
    return rest == null ? value : rest.read(value, mayCall);
  }

  public boolean existsIn(Class<?> type) {
    Step first = step.get(type);
    return first.field() != null || first.getter() != null;
  }

  @Override
  public String toString() {
    return text;
  }
}
