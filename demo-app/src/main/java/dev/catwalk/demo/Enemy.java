package dev.catwalk.demo;

/** A creature that hunts the hero. It thinks twice a second, in the {@code decide} methods. */
public abstract class Enemy extends Char {
  enum Intent {
    WANDER,
    CHASE,
    FLEE
  }

  /** Tuning: how far enemies see, in pixels. */
  static float sightRange = 420;

  /** Tuning: the health that a touch costs the hero. */
  int attack = 7;

  Intent intent = Intent.WANDER;
  private float untilThought;
  private final NovaEvents.Listener novaListener =
      new NovaEvents.Listener() {
        @Override
        public void onNova(Actor caster) {
          if (!destroyed && caster.level == level && distanceTo(caster) < Nova.RADIUS) {
            movement.pushAwayFrom(caster, 380);
            damage(10, caster);
          }
        }
      };

  Enemy(Level level, float x, float y, int health, float speed) {
    super(level, x, y, health, speed);
  }

  @Override
  public void beginPlay() {
    NovaEvents.LISTENERS.add(novaListener);
    super.beginPlay();
    Particle.burst(this, tint(), 5);
  }

  @Override
  protected void receiveBeginPlay() {
    speed *= 1 + 0.05f * Math.min(level.number, 10);
  }

  @Override
  public void tick(float dt) {
    super.tick(dt);
    untilThought -= dt;
    if (untilThought <= 0) {
      untilThought = 0.5f;
      intent = decideIntent(distanceTo(level.hero));
      decideHeading(level.hero);
    }
    Enemy neighbour = level.nearest(Enemy.class, this, 40);
    if (neighbour != null) {
      movement.pushAwayFrom(neighbour, 600 * dt);
    }
    if (distanceTo(level.hero) < 28) {
      level.hero.damage(attack, this);
    }
  }

  @Override
  public void endPlay() {
    if (!level.world.options.leak()) {
      NovaEvents.LISTENERS.remove(novaListener);
    }
    super.endPlay();
  }

  Intent decideIntent(float distance) {
    return distance < sightRange ? Intent.CHASE : Intent.WANDER;
  }

  void decideHeading(Actor target) {
    float pull =
        switch (intent) {
          case WANDER -> 0.1f;
          case CHASE -> 1;
          case FLEE -> -1;
        };
    float dx = pull * (target.x - x) + level.world.random(-70, 70);
    float dy = pull * (target.y - y) + level.world.random(-70, 70);
    movement.steer(dx, dy, speed);
  }

  @Override
  public boolean damage(int dmg, Actor from) {
    boolean killed = super.damage(dmg, from);
    Particle.burst(this, tint(), killed ? 16 : 3);
    if (killed) {
      expired = true;
      level.kills++;
      level.spawn(new Pickup(level, x, y));
    }
    return killed;
  }

  @Override
  final void draw(Brush brush) {
    if (HP < maxHP) {
      brush.bar(-15, -50, 30, 4, (float) HP / maxHP, tint());
    }
    double growth = Math.min(1, 0.1 + 4 * age);
    brush.g.scale(growth, growth);
    drawBody(brush, flashed(tint()), level.hero.x < x ? -3 : 3);
  }

  abstract int tint();

  /** The face is drawn {@code gaze} pixels towards the hero. */
  abstract void drawBody(Brush brush, int rgb, double gaze);
}
