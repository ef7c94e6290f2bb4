package dev.catwalk.runtime.object;

import dev.catwalk.runtime.log.Template;
import java.lang.ref.WeakReference;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** What the instances of one concrete class share, whether or not a rule covers it now. */
public final class TrackedClass {
  public final TickCost ticks = new TickCost();

  private final WeakReference<Class<?>> type;
  private final String name;
  private final String simpleName;
  private volatile @Nullable Tracking tracking;

  private boolean hasPhases;

  final boolean isPublic;

  /** Shared by all classes of this simple name. The registry's lock guards it. */
  final long[] nextNumber;

  /** Such as {@code Enemy_} and a hole. */
  final Template defaultName;

  /** Whether a woven method has met an instance before its constructor's hook did. */
  volatile boolean mayBeAdoptedEarly;

  TrackedClass(Class<?> type, String simpleName, long[] nextNumber) {
    this.type = new WeakReference<>(type);
    this.name = type.getName();
    this.isPublic = Modifier.isPublic(type.getModifiers());
    this.simpleName = simpleName;
    this.nextNumber = nextNumber;
    this.defaultName = Template.of(simpleName + "_", "");
  }

  /** Held weakly, since the entries of dead objects are kept. Once it is unloaded, this is Void. */
  public Class<?> type() {
    Class<?> loaded = type.get();
    return loaded == null ? Void.class : loaded;
  }

  public String name() {
    return name;
  }

  public String simpleName() {
    return simpleName;
  }

  /** Null while no rule covers the class. */
  public @Nullable Tracking tracking() {
    return tracking;
  }

  boolean hasPhases() {
    return hasPhases;
  }

  void setTracking(@Nullable Tracking merged) {
    hasPhases = merged != null && !merged.phases().isEmpty();
    tracking = merged;
  }
}
