package dev.catwalk.games;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AbstractAppState;
import com.jme3.app.state.AppState;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Quad;
import com.jme3.system.AppSettings;
import java.util.Queue;

/** A jMonkeyEngine game: behind the test card, a hero fights one slime after another. */
public final class JmeGame extends SimpleApplication {
  private final Queue<String> commands = TestCard.commands(() -> {});
  private final Node arena = new Node("Arena");
  private final Node hero = new Node("Hero");
  private Material counter;
  private int frame;

  /** Makes its spatial lose a fight. */
  final class Slime extends AbstractControl {
    int health = 20;

    boolean takeDamage(int amount, Spatial from) {
      health -= amount;
      spatial.setLocalTranslation(from.getLocalTranslation().add(amount, 0, 0));
      return health <= 0;
    }

    @Override
    protected void controlUpdate(float seconds) {
      if (takeDamage(5, hero)) {
        spatial.removeFromParent();
      }
    }

    @Override
    protected void controlRender(RenderManager manager, ViewPort view) {}
  }

  private final class Spawner extends AbstractAppState {
    @Override
    public void update(float seconds) {
      if (arena.getQuantity() == 1) {
        Geometry slime = new Geometry("Slime" + frame, new Box(1, 1, 1));
        slime.setMaterial(counter);
        slime.addControl(new Slime());
        arena.attachChild(slime);
      }
    }
  }

  private JmeGame() {
    super(new AppState[0]);
  }

  public static void main(String[] arguments) {
    AppSettings settings = new AppSettings(true);
    settings.setResolution(TestCard.WIDTH, TestCard.HEIGHT);
    settings.setFrameRate(30);
    settings.setGammaCorrection(false);
    settings.setAudioRenderer(null);
    JmeGame game = new JmeGame();
    game.setSettings(settings);
    game.setShowSettings(false);
    game.setPauseOnLostFocus(false);
    game.start();
  }

  @Override
  public void simpleInitApp() {
    rootNode.setName("World");
    rootNode.attachChild(arena);
    arena.attachChild(hero);
    stateManager.attach(new Spawner());
    for (TestCard.Patch patch : TestCard.patches(TestCard.WIDTH, TestCard.HEIGHT, 0)) {
      int layer = guiNode.getQuantity();
      Geometry quad = new Geometry("Patch" + layer, new Quad(patch.width(), patch.height()));
      counter = new Material(assetManager, "Common/MatDefs/Misc/Unshaded.j3md");
      counter.setColor("Color", color(patch.rgb()));
      quad.setMaterial(counter);
      quad.setLocalTranslation(patch.x(), patch.bottom(TestCard.HEIGHT), layer);
      guiNode.attachChild(quad);
    }
  }

  @Override
  public void simpleUpdate(float seconds) {
    counter.setColor("Color", color(++frame));
    if (frame == 2 || commands.poll() != null) {
      System.out.println("ready frame=" + frame);
    }
  }

  private static ColorRGBA color(int rgb) {
    return new ColorRGBA().fromIntARGB(0xFF000000 | rgb);
  }
}
