package dev.catwalk.games;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.ScreenUtils;
import java.nio.IntBuffer;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Draws the slope in two scissored halves, and keeps account of all that a shot could disturb. */
public final class GdxSlope extends ApplicationAdapter {
  private final Queue<String> commands = TestCard.commands(() -> Gdx.graphics.requestRendering());
  private final IntBuffer numbers = BufferUtils.newIntBuffer(16);
  private final Set<String> seen = new TreeSet<>();
  private ShapeRenderer shapes;
  private FrameBuffer own;
  private boolean usesOwn;
  private int frames;
  private int resizes;
  private float longestStep;

  public static void main(String[] arguments) {
    Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
    configuration.setWindowedMode(Slope.WIDTH, Slope.HEIGHT);
    configuration.setForegroundFPS(10);
    configuration.disableAudio(true);
    configuration.setBackBufferConfig(8, 8, 8, 8, 16, 0, Integer.getInteger("samples", 0));
    new Lwjgl3Application(new GdxSlope(), configuration);
  }

  @Override
  public void create() {
    Gdx.graphics.setContinuousRendering(!Boolean.getBoolean("idle"));
    shapes = new ShapeRenderer();
    own = new FrameBuffer(Pixmap.Format.RGBA8888, 16, 16, false);
  }

  @Override
  public void resize(int width, int height) {
    resizes++;
  }

  @Override
  public void render() {
    frames++;
    longestStep = Math.max(longestStep, Gdx.graphics.getDeltaTime());
    if (usesOwn) {
      own.begin();
      ScreenUtils.clear(1, 0, 0, 1);
      own.end();
    }
    ScreenUtils.clear(0, 0, 1, 1);
    Gdx.gl.glEnable(GL20.GL_SCISSOR_TEST);
    for (int half = 0; half < 2; half++) {
      Gdx.gl.glScissor(half * Slope.WIDTH / 2, 0, Slope.WIDTH / 2, Slope.HEIGHT);
      shapes.begin(ShapeRenderer.ShapeType.Filled);
      shapes.triangle(0, 0, Slope.WIDTH, 0, 0, Slope.HEIGHT);
      if (Boolean.getBoolean("hair")) {
        shapes.setColor(0, 1, 0, 1);
        shapes.rect(100, 0, 0.25f, Slope.HEIGHT);
        shapes.setColor(1, 1, 1, 1);
      }
      shapes.end();
    }
    Gdx.gl.glDisable(GL20.GL_SCISSOR_TEST);
    seen.add(look());
    String command = commands.poll();
    usesOwn |= "own".equals(command);
    if (command != null || frames == 1) {
      System.out.println(
          "ready " + frames + " " + longestStep + " resizes=" + resizes + " " + seen);
      longestStep = 0;
    }
    if (frames > 1 && Boolean.getBoolean("slow") && isRedirected()) {
      LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(3));
    }
  }

  /** Asks past the engine, to make the large frame as slow as that of a heavy scene. */
  private static boolean isRedirected() {
    return org.lwjgl.opengl.GL11.glGetInteger(GL20.GL_FRAMEBUFFER_BINDING) != 0;
  }

  private String look() {
    Gdx.gl.glGetIntegerv(GL20.GL_VIEWPORT, numbers);
    int width = numbers.get(2);
    Gdx.gl.glGetIntegerv(GL20.GL_FRAMEBUFFER_BINDING, numbers);
    byte[] corner = ScreenUtils.getFrameBufferPixels(Slope.WIDTH - 20, 2, 1, 1, false);
    return "viewport=%d bound=%d red=%d error=%d"
        .formatted(width, numbers.get(0), corner[0] & 255, Gdx.gl.glGetError());
  }
}
