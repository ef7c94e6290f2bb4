package dev.catwalk.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.awt.event.KeyEvent;
import java.lang.ref.WeakReference;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WorldTest {
  /** Long enough for a second level. */
  private static final int FRAMES = 2400;

  @AfterEach
  void forgetListeners() {
    NovaEvents.LISTENERS.clear();
  }

  @Test
  void theSameSeedGivesTheSameChecksumAndAnotherSeedDoesNot() {
    assertThat(checksum("5")).isEqualTo(checksum("5")).isNotEqualTo(checksum("6"));
  }

  @Test
  void withoutSwitchesEveryObjectGoesThroughItsLifecycleInOrder() {
    World world = begin();
    Set<GameObject> seen = play(world, FRAMES);
    world.endPlay();
    world.destroy();

    assertThat(seen).allMatch(object -> object.destroyed && object.missteps == 0);
    assertThat(seen).filteredOn(Level.class::isInstance).hasSizeGreaterThan(1);
    for (Class<?> kind :
        List.of(Slime.class, Bat.class, Pickup.class, Particle.class, Nova.class)) {
      assertThat(seen).hasAtLeastOneElementOfType(kind);
    }
    assertThat(world.navMesh.rebuilds).isZero();
  }

  @Test
  void withoutSwitchesNothingDestroyedStaysReachable() {
    World world = begin();
    List<WeakReference<GameObject>> destroyed = destroyedDuringPlay(world, GameObject.class);

    await().until(() -> survivors(destroyed) == 0);
    assertThat(world.level.actors).isNotEmpty();
  }

  @Test
  void leakKeepsDestroyedEnemiesReachableThroughTheirListeners() {
    List<WeakReference<GameObject>> enemies = destroyedDuringPlay(begin("--leak"), Enemy.class);

    assertThat(survivors(enemies)).isEqualTo(enemies.size());
    NovaEvents.LISTENERS.clear();
    await().until(() -> survivors(enemies) == 0);
  }

  @Test
  void missingSuperBreaksTheLifecycleOfBatsAlone() {
    assertThat(play(begin("--missing-super"), FRAMES))
        .filteredOn(object -> object.missteps > 0)
        .hasAtLeastOneElementOfType(Bat.class)
        .allMatch(object -> object instanceof Bat || object.outer instanceof Bat);
  }

  @Test
  void hitchRebuildsTheNavMeshEveryThreeSeconds() {
    World world = begin("--hitch");
    play(world, 7 * 60);

    assertThat(world.navMesh.rebuilds).isEqualTo(2);
  }

  @Test
  void aKeyTakesOverAndTheHeroMovesAtItsTunedSpeed() {
    World world = begin();
    Hero hero = world.level.hero;
    hero.speed = 40;
    world.keyboard.press(KeyEvent.VK_LEFT);
    play(world, 30);

    assertThat(hero.movement.vx).isBetween(-40f, -38f);
    assertThat(hero.movement.vy).isZero();
  }

  private static World begin(String... args) {
    World world = new World(Options.parse(args), new Keyboard());
    world.init();
    world.beginPlay();
    return world;
  }

  /** Returns every object that was in the world after any frame. */
  private static Set<GameObject> play(World world, int frames) {
    Set<GameObject> seen = new HashSet<>(Set.of(world));
    for (int frame = 0; frame < frames; frame++) {
      world.tick(Game.STEP);
      seen.add(world.level);
      for (Actor actor : world.level.actors) {
        seen.add(actor);
        seen.addAll(actor.components);
      }
    }
    return seen;
  }

  private static long checksum(String seed) {
    World world = begin("--seed", seed);
    play(world, FRAMES);
    return world.checksum();
  }

  private static List<WeakReference<GameObject>> destroyedDuringPlay(World world, Class<?> kind) {
    List<WeakReference<GameObject>> destroyed =
        play(world, FRAMES).stream()
            .filter(object -> object.destroyed && kind.isInstance(object))
            .map(WeakReference::new)
            .toList();
    assertThat(destroyed).isNotEmpty();
    return destroyed;
  }

  private static long survivors(List<WeakReference<GameObject>> references) {
    System.gc();
    return references.stream().filter(reference -> !reference.refersTo(null)).count();
  }
}
