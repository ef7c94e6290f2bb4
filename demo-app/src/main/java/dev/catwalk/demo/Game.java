package dev.catwalk.demo;

import java.awt.image.BufferedImage;
import java.io.PrintStream;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The main loop. Its thread owns the world and the image. */
public final class Game implements Runnable {
  static final int WIDTH = 960;
  static final int HEIGHT = 540;

  /** A fixed step keeps a run the same however long its frames take. */
  static final float STEP = 1f / 60;

  private static final long STEP_NANOS = 1_000_000_000L / 60;

  final BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
  final World world;
  long frame;
  private final Renderer renderer = new Renderer(image);
  private final Options options;
  private final @Nullable GameWindow window;
  private final PrintStream out;

  Game(Options options, Keyboard keyboard, @Nullable GameWindow window, PrintStream out) {
    this.options = options;
    this.window = window;
    this.out = out;
    world = new World(options, keyboard);
  }

  @Override
  public void run() {
    try {
      world.init();
      world.beginPlay();
      loop();
      out.printf("checksum %016x%n", world.checksum());
      world.endPlay();
      world.destroy();
    } finally {
      if (window != null) {
        window.close();
      }
    }
  }

  private void loop() {
    long due = System.nanoTime();
    while (options.frames() == 0 || frame < options.frames()) {
      world.tick(STEP);
      renderer.render(world);
      endFrame();
      if (frame == 1) {
        out.println("ready");
      }
      if (!options.fast()) {
        // A late frame moves the schedule, so that no burst of frames follows a hitch.
        due = Math.max(due + STEP_NANOS, System.nanoTime());
        LockSupport.parkNanos(due - System.nanoTime());
      }
    }
  }

  /** Runs once a frame, when {@link #image} is complete. */
  void endFrame() {
    frame++;
    if (window != null) {
      window.present(image);
    }
  }
}
