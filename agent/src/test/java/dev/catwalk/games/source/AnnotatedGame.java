package dev.catwalk.games.source;

import dev.catwalk.api.Catwalk;
import dev.catwalk.api.Lifecycle;
import dev.catwalk.api.Name;
import dev.catwalk.api.ObjectFlag;
import dev.catwalk.api.Outer;
import dev.catwalk.api.Phase;
import dev.catwalk.api.Tracked;
import dev.catwalk.games.script.Script;

/** A game that describes its objects with annotations and API calls. */
public final class AnnotatedGame {
  static final Orc ORC = new Orc();
  static final Zone ZONE = new Zone();
  static final Chest CHEST = new Chest();

  @Tracked
  static class Zone {}

  static class Chest {}

  @Tracked
  abstract static class Monster {
    @Name String name = "Grub";
    Zone zone;

    @Outer
    Zone zone() {
      return zone;
    }

    @Lifecycle(Phase.DESTROY)
    void die() {}
  }

  static class Orc extends Monster {
    @Lifecycle(Phase.DESTROY)
    @Override
    void die() {
      super.die();
    }
  }

  private AnnotatedGame() {}

  public static void main(String[] arguments) throws Exception {
    ORC.zone = ZONE;
    Catwalk.track(CHEST, "Loot", ORC);
    Catwalk.setFlags(CHEST, ObjectFlag.TRANSIENT, ObjectFlag.DYNAMIC);
    Catwalk.clearFlags(CHEST, ObjectFlag.DYNAMIC);
    Script.run(AnnotatedGame.class);
  }

  static void kill() {
    ORC.die();
  }
}
