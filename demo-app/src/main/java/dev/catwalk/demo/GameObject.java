package dev.catwalk.demo;

import org.jspecify.annotations.Nullable;

/** Anything with an owner and a lifecycle: init, beginPlay, ticks, endPlay, destroy. */
public abstract class GameObject {
  enum Stage {
    CONSTRUCTED,
    INITIALIZED,
    PLAYING,
    ENDED,
    DESTROYED
  }

  final @Nullable GameObject outer;
  boolean destroyed;
  Stage stage = Stage.CONSTRUCTED;

  /** How many lifecycle calls came out of order. Only {@code --missing-super} causes any. */
  int missteps;

  GameObject(@Nullable GameObject outer) {
    this.outer = outer;
  }

  public void init() {
    advance(Stage.CONSTRUCTED, Stage.INITIALIZED);
  }

  public void beginPlay() {
    advance(Stage.INITIALIZED, Stage.PLAYING);
  }

  public void tick(float dt) {
    advance(Stage.PLAYING, stage);
  }

  public void endPlay() {
    advance(Stage.PLAYING, Stage.ENDED);
  }

  public void destroy() {
    advance(Stage.ENDED, Stage.DESTROYED);
    destroyed = true;
  }

  private void advance(Stage expected, Stage next) {
    if (stage != expected) {
      missteps++;
    }
    stage = next;
  }
}
