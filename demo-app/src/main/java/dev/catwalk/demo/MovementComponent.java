package dev.catwalk.demo;

/** Eases its owner towards a wanted velocity, and keeps it on the lawn. */
public final class MovementComponent extends Component {
  /** Tuning: how quickly the velocity follows. Low values feel like ice. */
  float grip = 7;

  float vx;
  float vy;
  private float wantedX;
  private float wantedY;

  MovementComponent(Actor owner) {
    super(owner);
  }

  void steer(float dx, float dy, float speed) {
    float scale = speed / Math.max(1, (float) Math.sqrt(dx * dx + dy * dy));
    wantedX = dx * scale;
    wantedY = dy * scale;
  }

  void pushAwayFrom(Actor source, float speed) {
    float scale = speed / Math.max(1, owner.distanceTo(source));
    vx += (owner.x - source.x) * scale;
    vy += (owner.y - source.y) * scale;
  }

  @Override
  public void tick(float dt) {
    super.tick(dt);
    float ease = Math.min(1, grip * dt);
    vx += (wantedX - vx) * ease;
    vy += (wantedY - vy) * ease;
    owner.x = Math.max(Level.LEFT, Math.min(Level.RIGHT, owner.x + vx * dt));
    owner.y = Math.max(Level.TOP, Math.min(Level.BOTTOM, owner.y + vy * dt));
  }
}
