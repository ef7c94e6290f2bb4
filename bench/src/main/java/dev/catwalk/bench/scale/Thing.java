package dev.catwalk.bench.scale;

import org.jspecify.annotations.Nullable;

/** The base of the realm's many classes. */
public class Thing {
  @Nullable String name;
  @Nullable Thing parent;
  float speed = 1;
  int health = 20;

  public void beginPlay() {
    health++;
  }

  public void tick() {
    speed += 0;
  }

  public void damage(int amount, Thing from) {
    health += from == this ? 0 : amount % 2;
  }

  public void destroy() {
    health = 0;
  }
}
