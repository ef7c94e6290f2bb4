package dev.catwalk.demo;

/** One ability of an actor, made in the actor's constructor. */
public abstract class Component extends GameObject {
  final Actor owner;

  Component(Actor owner) {
    super(owner);
    this.owner = owner;
  }

  /** Draws under all actors, with the origin on the ground below the owner. */
  void drawGround(Brush brush) {}
}
