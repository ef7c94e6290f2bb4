package dev.catwalk.demo;

/** Fires at the nearest enemy by itself, and casts a nova on request. */
public final class WandComponent extends Component {
  /** Tuning: bolts a second. */
  float fireRate = 3.2f;

  /** Tuning: the health that a bolt takes. */
  int damage = 8;

  float novaCharge = 0.5f;
  private float boltCharge;

  WandComponent(Actor owner) {
    super(owner);
  }

  @Override
  public void tick(float dt) {
    super.tick(dt);
    novaCharge = Math.min(1, novaCharge + dt / 5);
    boltCharge += fireRate * dt;
    Enemy target = owner.level.nearest(Enemy.class, owner, 260);
    if (boltCharge >= 1 && target != null) {
      boltCharge = 0;
      owner.level.spawn(new Bolt(owner, target, damage));
    }
  }

  void castNova() {
    if (novaCharge >= 1) {
      novaCharge = 0;
      owner.level.spawn(new Nova(owner));
      NovaEvents.publish(owner);
    }
  }
}
