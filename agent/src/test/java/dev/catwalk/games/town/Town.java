package dev.catwalk.games.town;

import dev.catwalk.games.script.Script;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/** A tree of things, some of them older than any rule. */
public final class Town {
  static final Place WORLD = new Place(null, "World");
  static final List<Thing> KEPT = new ArrayList<>();
  static final ThreadLocal<Thing> POCKET = new ThreadLocal<>();
  static final Object FORGOTTEN = new WeakReference<>(new Lamp(null));

  /** Its identity methods throw, as a check that nothing calls them. */
  public abstract static class Thing {
    Thing parent;
    boolean hidden;

    Thing(Thing parent) {
      this.parent = parent;
    }

    void open() {}

    void close() {
      parent = null;
    }

    @Override
    public final boolean equals(Object other) {
      throw new AssertionError("equals");
    }

    @Override
    public final int hashCode() {
      throw new AssertionError("hashCode");
    }

    @Override
    public final String toString() {
      throw new AssertionError("toString");
    }
  }

  public static class Place extends Thing {
    final String label;

    Place(Thing parent, String label) {
      super(parent);
      this.label = label;
    }
  }

  public static class House extends Place {
    final Lamp lamp = new Lamp(this);

    House(Thing parent) {
      super(parent, null);
    }

    @Override
    void open() {
      super.open();
      lamp.open();
    }
  }

  static class Lamp extends Thing {
    Lamp(Thing parent) {
      super(parent);
    }
  }

  static class Uninitialised {
    static {
      System.out.println("initialiser ran");
    }

    static final Thing THING = new Lamp(null);
  }

  private static House house;

  private Town() {}

  public static void main(String[] arguments) throws Exception {
    KEPT.add(new House(WORLD));
    POCKET.set(new Place(WORLD, "Pocket"));
    Class.forName(Uninitialised.class.getName(), false, Town.class.getClassLoader());
    Script.run(Town.class);
  }

  static void build() {
    house = new House(WORLD);
  }

  static void open() {
    house.open();
  }

  static void close() {
    house.hidden = true;
    house.close();
  }

  static void forget() {
    house = null;
    System.gc();
  }
}
