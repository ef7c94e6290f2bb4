package dev.catwalk.games.hosts;

import dev.catwalk.games.script.Script;

/** Runs {@code play} of the class that it is given, at each "play". */
public final class Player {
  private static Class<?> game;

  private Player() {}

  public static void main(String[] arguments) throws Exception {
    game = Class.forName(arguments[0]);
    Script.run(Player.class);
  }

  static Object play() throws ReflectiveOperationException {
    return game.getMethod("play").invoke(null);
  }
}
