package dev.catwalk.games;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Screen;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import java.util.Queue;

/**
 * A scene2d game: behind the test card, a hero fights one slime after another. With an argument it
 * renders only on request.
 */
public final class GdxGame extends ApplicationAdapter {
  private final Queue<String> commands = TestCard.commands(() -> Gdx.graphics.requestRendering());
  private final boolean continuous;
  private final Screen screen = new Fight();
  private Stage stage;
  private Group arena;
  private Group card;
  private Actor hero;
  private Slime slime;
  private int frame;

  static final class Slime extends Actor {
    int health = 20;

    boolean takeDamage(int amount, Actor from) {
      health -= amount;
      setPosition(from.getX() + amount, from.getY());
      return health <= 0;
    }
  }

  private final class Fight extends ScreenAdapter {
    @Override
    public void render(float seconds) {
      stage.act();
    }
  }

  private GdxGame(boolean continuous) {
    this.continuous = continuous;
  }

  public static void main(String[] arguments) {
    Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
    configuration.setWindowedMode(TestCard.WIDTH, TestCard.HEIGHT);
    configuration.setForegroundFPS(30);
    configuration.disableAudio(true);
    new Lwjgl3Application(new GdxGame(arguments.length == 0), configuration);
  }

  @Override
  public void create() {
    Gdx.graphics.setContinuousRendering(continuous);
    stage = new Stage(new ScreenViewport());
    stage.getRoot().setName("World");
    arena = add(stage.getRoot(), new Group(), "Arena");
    hero = add(arena, new Actor(), "Hero");
    card = add(stage.getRoot(), new Group(), "Card");
    screen.show();
    Pixmap white = new Pixmap(1, 1, Pixmap.Format.RGB888);
    white.drawPixel(0, 0, -1);
    Texture texture = new Texture(white);
    for (TestCard.Patch patch : TestCard.patches(TestCard.WIDTH, TestCard.HEIGHT, 0)) {
      Image image = add(card, new Image(texture), "Patch" + card.getChildren().size);
      int bottom = patch.bottom(TestCard.HEIGHT);
      image.setBounds(patch.x(), bottom, patch.width(), patch.height());
      image.setColor(color(patch.rgb()));
    }
  }

  @Override
  public void render() {
    frame++;
    if (slime == null) {
      slime = add(arena, new Slime(), "Slime" + frame);
    } else if (slime.takeDamage(5, hero)) {
      slime.remove();
      slime = null;
    }
    card.getChildren().peek().setColor(color(frame));
    screen.render(0);
    stage.getBatch().disableBlending();
    stage.draw();
    if (frame == 1 || commands.poll() != null) {
      System.out.println("ready frame=" + frame);
    }
  }

  /** The quarter step keeps libGDX, which truncates, from losing one. */
  private static Color color(int rgb) {
    return new Color(
        ((rgb >> 16) + .25f) / 255, ((rgb >> 8 & 255) + .25f) / 255, ((rgb & 255) + .25f) / 255, 1);
  }

  private static <T extends Actor> T add(Group parent, T actor, String name) {
    actor.setName(name);
    parent.addActor(actor);
    return actor;
  }
}
