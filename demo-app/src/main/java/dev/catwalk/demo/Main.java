package dev.catwalk.demo;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.util.List;

/** Reads the command line, opens the window if there can be one, and starts the game's thread. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    if (List.of(args).contains("--help")) {
      System.out.print(Options.USAGE);
      return;
    }
    try {
      start(Options.parse(args));
    } catch (IllegalArgumentException wrongUsage) {
      System.err.println("demo-app: " + wrongUsage.getMessage() + " Try --help.");
      System.exit(2);
    } catch (AWTError noDisplay) {
      System.err.println("demo-app: " + noDisplay.getMessage() + " Try --headless.");
      System.exit(1);
    }
  }

  private static void start(Options options) {
    if (options.headless()) {
      System.setProperty("java.awt.headless", "true");
    }
    Keyboard keyboard = new Keyboard();
    GameWindow window = GraphicsEnvironment.isHeadless() ? null : GameWindow.open(keyboard);
    new Thread(new Game(options, keyboard, window, System.out), "GameThread").start();
  }
}
