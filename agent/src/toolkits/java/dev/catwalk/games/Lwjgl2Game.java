package dev.catwalk.games;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Queue;
import org.lwjgl.opengl.Display;
import org.lwjgl.opengl.DisplayMode;

/** Draws the test card awkwardly with LWJGL 2. */
public final class Lwjgl2Game {
  public static void main(String[] arguments) throws Exception {
    try (InputStream library = Display.class.getResourceAsStream("/liblwjgl64.so")) {
      Files.copy(library, Path.of("liblwjgl64.so"));
    }
    System.setProperty("org.lwjgl.librarypath", System.getProperty("user.dir"));
    Display.setDisplayMode(new DisplayMode(TestCard.WIDTH, TestCard.HEIGHT));
    Display.create();
    GlCard card = new GlCard(true);
    Queue<String> commands = TestCard.commands(() -> {});
    for (String command = null; !"quit".equals(command); command = commands.poll()) {
      if (command != null) {
        card.report();
      }
      card.draw(TestCard.WIDTH, TestCard.HEIGHT, Display::update);
      Thread.sleep(10);
    }
    Display.destroy();
  }
}
