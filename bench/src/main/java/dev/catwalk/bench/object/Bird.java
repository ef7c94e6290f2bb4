package dev.catwalk.bench.object;

/** An entity of a usual size, whose tick does a little of what games do: it steers and moves. */
final class Bird extends Entity {
  private static final float TOP_SPEED = 90;

  private final Vector place;
  private final Vector velocity = new Vector(0, 0);
  private final Vector goal;
  float heading;

  private static final class Vector {
    float x;
    float y;

    Vector(float x, float y) {
      this.x = x;
      this.y = y;
    }
  }

  Bird(int number) {
    place = new Vector(number % 1920, number % 1080);
    goal = new Vector(number % 1789, number % 997);
  }

  @Override
  void tick(float seconds) {
    float dx = goal.x - place.x;
    float dy = goal.y - place.y;
    float distance = (float) Math.sqrt(dx * dx + dy * dy) + 1;
    velocity.x += (dx / distance * TOP_SPEED - velocity.x) * seconds;
    velocity.y += (dy / distance * TOP_SPEED - velocity.y) * seconds;
    place.x += velocity.x * seconds;
    place.y += velocity.y * seconds;
    heading = (float) Math.atan2(velocity.y, velocity.x);
  }
}
