package dev.catwalk.games;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.system.AppSettings;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.lwjgl.opengl.GL11;

/** Shows the slope in perspective, and keeps account of all that a shot could disturb. */
public final class JmeSlope extends SimpleApplication {
  private final Queue<String> commands = TestCard.commands(() -> {});
  private final Set<String> seen = new TreeSet<>();
  private int frames;
  private float longestStep;

  private JmeSlope() {
    super(new AppState[0]);
  }

  public static void main(String[] arguments) {
    AppSettings settings = new AppSettings(true);
    settings.setResolution(Slope.WIDTH, Slope.HEIGHT);
    settings.setFrameRate(10);
    settings.setAudioRenderer(null);
    JmeSlope game = new JmeSlope();
    game.setSettings(settings);
    game.setShowSettings(false);
    game.setPauseOnLostFocus(false);
    game.start();
  }

  @Override
  public void simpleInitApp() {
    // The camera is ten units away, and this is what it sees there.
    cam.setFrustum(1, 100, -0.8f, 0.8f, 0.5f, -0.5f);
    Mesh mesh = new Mesh();
    mesh.setBuffer(VertexBuffer.Type.Position, 3, new float[] {-8, -5, 0, 8, -5, 0, -8, 5, 0});
    mesh.updateBound();
    Geometry slope = new Geometry("Slope", mesh);
    slope.setMaterial(new Material(assetManager, "Common/MatDefs/Misc/Unshaded.j3md"));
    rootNode.attachChild(slope);
    viewPort.setBackgroundColor(ColorRGBA.Blue);
  }

  @Override
  public void simpleUpdate(float seconds) {
    frames++;
    longestStep = Math.max(longestStep, seconds);
    seen.add("camera=" + cam.getWidth() + " error=" + GL11.glGetError());
    String command = commands.poll();
    if ("own".equals(command)) {
      FrameBuffer own = new FrameBuffer(16, 16, 1);
      own.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.RGBA8));
      ViewPort view = renderManager.createPreView("Own", new com.jme3.renderer.Camera(16, 16));
      view.setOutputFrameBuffer(own);
      view.setClearFlags(true, true, true);
    }
    if (command != null || frames == 2) {
      System.out.println("ready " + frames + " " + longestStep + " " + seen);
      longestStep = 0;
    }
    if (Boolean.getBoolean("slow")
        && GL11.glGetInteger(org.lwjgl.opengl.GL30.GL_FRAMEBUFFER_BINDING) != 0) {
      LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(3));
    }
  }
}
