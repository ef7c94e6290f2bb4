package dev.catwalk.runtime.object;

import dev.catwalk.runtime.log.ObjectNames;
import dev.catwalk.runtime.log.Values;
import dev.catwalk.runtime.member.Kind;
import dev.catwalk.runtime.member.Member;
import dev.catwalk.runtime.member.Unread;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads an object's name and outer as its rules say. They are read late, since games set them late.
 */
public final class Relations implements ObjectNames {
  private final Registry registry;

  public Relations(Registry registry) {
    this.registry = registry;
  }

  /** On the thread of a woven call, which may run the getter that a rule names. */
  @Override
  public boolean store(Object object, Values into) {
    TrackedObject entry = named(object);
    if (entry != null) {
      storeName(entry, into);
    }
    return entry != null;
  }

  public @Nullable String nameOf(Object object) {
    TrackedObject entry = named(object);
    return entry == null ? null : entry.name();
  }

  /** The object's entry with its name read just now, or null if it is not tracked. */
  public @Nullable TrackedObject named(Object object) {
    Tracking tracking = registry.classes().of(object.getClass()).tracking();
    TrackedObject entry = tracking == null ? null : registry.meet(object);
    if (entry != null && tracking != null) {
      readName(entry, object, tracking, true);
    }
    return entry;
  }

  public static void storeName(TrackedObject entry, Values into) {
    String name = entry.ownName();
    if (name == null) {
      into.template(entry.type().defaultName);
      into.primitive(Kind.LONG, entry.number());
    } else {
      into.text(name);
    }
  }

  /** Returns false if that needs a getter which this thread may not call. */
  boolean readName(TrackedObject entry, Object object, Tracking tracking, boolean mayCall) {
    if (entry.hasGivenName()) {
      return true;
    }
    Member member = tracking.name();
    // A getter may rely on fields that the constructor has yet to set.
    boolean safeToCall = mayCall && !entry.is(TrackedObject.CONSTRUCTING);
    Object value = member == null ? null : member.read(object, safeToCall);
    if (value == Unread.NEEDS_CALL) {
      return mayCall;
    }
    String name = value == null ? null : asName(value);
    if (!Objects.equals(name, entry.ruledName)) {
      entry.ruledName = name;
    }
    return true;
  }

  /** What the API says beats the rules. */
  public void give(TrackedObject entry, @Nullable String name, @Nullable Object outer, int flags) {
    entry.given = new Given(name, outer == null ? null : linkTo(outer), flags);
  }

  /** The name as last read, of an object that is registered already. It runs no getter. */
  public @Nullable String knownName(Object object) {
    TrackedObject entry =
        registry.classes().isTracked(object.getClass()) ? registry.adopt(object) : null;
    return entry == null ? null : entry.name();
  }

  /** Whether the rules make {@code outer} the object's outer right now. */
  public boolean isInside(TrackedObject entry, Object object, Object outer) {
    Tracking tracking = entry.type().tracking();
    return tracking != null && outerOf(object, tracking, true) == outer;
  }

  /** Notes the name and the outer before the game takes them away from an object that ends. */
  public void remember(TrackedObject entry, Object object) {
    Tracking tracking = entry.type().tracking();
    if (tracking == null) {
      return;
    }
    readName(entry, object, tracking, true);
    Object outer = outerOf(object, tracking, true);
    if (outer != null && !entry.hasGivenOuter()) {
      setOuter(entry, outer);
      // The outer may be gone before any query reads its name.
      Tracking outers =
          entry.outer() instanceof TrackedObject known ? known.type().tracking() : null;
      if (outers != null && outers.name() != null) {
        named(outer);
      }
    }
  }

  /**
   * The first outer member that is there and names another object, or {@link Unread#NEEDS_CALL}.
   */
  static @Nullable Object outerOf(Object object, Tracking tracking, boolean mayCall) {
    for (int i = 0; i < tracking.outers().size(); i++) {
      Object value = tracking.outers().get(i).read(object, mayCall);
      // A root often answers getGame() or getRoot() with itself, which is no cycle.
      boolean isOuter = value != null && value != object && !(value instanceof Unread);
      if (isOuter || value == Unread.NEEDS_CALL) {
        return value;
      }
    }
    return null;
  }

  void setOuter(TrackedObject entry, Object outer) {
    if (!(entry.ruledOuter instanceof TrackedObject known && known.get() == outer)) {
      entry.ruledOuter = linkTo(outer);
    }
  }

  private Object linkTo(Object outer) {
    TrackedObject tracked = registry.adopt(outer);
    return tracked != null ? tracked : registry.classes().of(outer.getClass()).simpleName();
  }

  /** Only text whose making runs no game code can be a name. */
  private static @Nullable String asName(@Nullable Object value) {
    if (value instanceof String text) {
      return text.isEmpty() ? null : text;
    } else if (value instanceof Enum<?> constant) {
      return value instanceof Unread ? null : constant.name();
    }
    boolean printable =
        Kind.ofBox(value) != Kind.REFERENCE
            || value instanceof StringBuilder
            || value instanceof java.util.UUID;
    return printable ? String.valueOf(value) : null;
  }
}
