package dev.catwalk.runtime.object;

import dev.catwalk.runtime.log.Template;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** What the instances of one concrete class share, whether or not a rule covers it now. */
public final class TrackedClass {
  public final TickCost ticks = new TickCost();

  private final Class<?> type;
  private final String simpleName;
  private volatile @Nullable Tracking tracking;

  final boolean isPublic;

  /** Shared by all classes of this simple name. The registry's lock guards it. */
  final long[] nextNumber;

  /** Such as {@code Enemy_} and a hole. */
  final Template defaultName;

  /** Whether a woven method has met an instance before its constructor's hook did. */
  volatile boolean mayBeAdoptedEarly;

  TrackedClass(Class<?> type, String simpleName, long[] nextNumber) {
    this.type = type;
    this.isPublic = Modifier.isPublic(type.getModifiers());
    this.simpleName = simpleName;
    this.nextNumber = nextNumber;
    this.defaultName = Template.of(simpleName + "_", "");
  }

  public Class<?> type() {
    return type;
  }

  public String simpleName() {
    return simpleName;
  }

  /** Null while no rule covers the class. */
  public @Nullable Tracking tracking() {
    return tracking;
  }

  void setTracking(@Nullable Tracking merged) {
    tracking = merged;
  }
}
