package dev.catwalk.runtime.object;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** The registry's entry for one object. It is the weak reference itself, to keep it small. */
public final class TrackedObject extends WeakReference<Object> {
  /** Ends a search that has run into a cycle of outers. */
  private static final int MAX_HOPS = 1024;

  /** Bits of {@link #life}. */
  public static final int CONSTRUCTING = 1;

  public static final int FAILED = 1 << 1;

  /** Met in mid-life, so that its past is unknown. */
  public static final int ADOPTED = 1 << 2;

  public static final int INITIALISED = 1 << 3;
  public static final int BEGIN_DESTROYED = 1 << 4;
  public static final int FINISH_DESTROYED = 1 << 5;
  static final int CLASS_DEFAULT = 1 << 6;

  /** Written by the thread that runs the object's methods. The higher bits are the lifecycle's. */
  public int life;

  public @Nullable History history;

  volatile @Nullable Given given;

  /** The object in whose constructor this one was made. */
  @Nullable TrackedObject creator;

  /** As the rules last read them. What is given beats these. */
  @Nullable Object ruledOuter;

  @Nullable String ruledName;

  /** The identity index owns this. 0 means not indexed. */
  int hash;

  private final TrackedClass type;
  private final int index;
  private final long serial;
  private final long number;

  TrackedObject(
      Object object,
      TrackedClass type,
      int index,
      long serial,
      @Nullable TrackedObject creator,
      int life) {
    super(object);
    this.type = type;
    this.index = index;
    this.serial = serial;
    this.number = type.nextNumber[0]++;
    this.creator = creator;
    this.life = life;
    if (isClassDefault()) {
      given = Given.ofClassDefault(type);
    }
  }

  public TrackedClass type() {
    return type;
  }

  /** Reused after the object has been collected. */
  public int index() {
    return index;
  }

  /** Never reused, and greater for each later object. */
  public long serial() {
    return serial;
  }

  /** The N of {@code Class_N}. */
  public long number() {
    return number;
  }

  /** The name as it was last read. */
  public String name() {
    String own = ownName();
    return own == null ? type.simpleName() + "_" + number : own;
  }

  public boolean hasDefaultName() {
    return ownName() == null;
  }

  /** Null stands for the default name. */
  @Nullable String ownName() {
    String name = given().name();
    return name == null ? ruledName : name;
  }

  /** As last seen: a TrackedObject, or the class name of an untracked outer. */
  @Nullable Object outer() {
    Object outer = given().outer();
    return outer == null ? ruledOuter : outer;
  }

  /** Whether this stands for a bound class's defaults, and not for an instance. */
  public boolean isClassDefault() {
    return is(CLASS_DEFAULT);
  }

  boolean hasGivenName() {
    return given().name() != null;
  }

  boolean hasGivenOuter() {
    return given().outer() != null;
  }

  int givenFlags() {
    return given().flags();
  }

  /** The field starts as null, which spares each registration a volatile store. */
  private Given given() {
    Given said = given;
    return said == null ? Given.NOTHING : said;
  }

  public boolean is(int lifeBit) {
    return (life & lifeBit) != 0;
  }

  /** By the outers as last seen, so it works for a dead object too. */
  public boolean isOrWasInside(TrackedObject other) {
    Object at = this;
    for (int hops = 0; at instanceof TrackedObject entry && hops < MAX_HOPS; hops++) {
      if (entry == other) {
        return true;
      }
      at = entry.outer();
    }
    return false;
  }

  public boolean wasMadeInside(TrackedObject other) {
    for (TrackedObject maker = creator; maker != null; maker = maker.creator) {
      if (maker == other) {
        return true;
      }
    }
    return false;
  }
}
