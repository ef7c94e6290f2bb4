package dev.catwalk.demo;

import java.util.ArrayList;
import java.util.List;

/** A thing in a level. It stands on the ground at (x, y), or flies z above it. */
public abstract class Actor extends GameObject {
  final Level level;
  final List<Component> components = new ArrayList<>();
  float x;
  float y;
  float z;
  float age;

  /** Asks the level to destroy this actor at the end of the tick. */
  boolean expired;

  Actor(Level level, float x, float y) {
    super(level);
    this.level = level;
    this.x = x;
    this.y = y;
  }

  final <T extends Component> T attach(T component) {
    components.add(component);
    return component;
  }

  @Override
  public void init() {
    super.init();
    components.forEach(Component::init);
  }

  @Override
  public void beginPlay() {
    super.beginPlay();
    components.forEach(Component::beginPlay);
    receiveBeginPlay();
  }

  /** The script hook. It runs inside {@link #beginPlay}, once the components have begun. */
  protected void receiveBeginPlay() {}

  @Override
  public void tick(float dt) {
    super.tick(dt);
    age += dt;
    for (Component component : components) {
      if (component.stage == Stage.PLAYING) {
        component.tick(dt);
      }
    }
  }

  @Override
  public void endPlay() {
    for (Component component : components) {
      if (component.stage == Stage.PLAYING) {
        component.endPlay();
      }
    }
    super.endPlay();
  }

  @Override
  public void destroy() {
    components.forEach(Component::destroy);
    super.destroy();
  }

  final float distanceTo(Actor other) {
    return (float) Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
  }

  /** Draws with the origin at the actor's feet. */
  abstract void draw(Brush brush);
}
