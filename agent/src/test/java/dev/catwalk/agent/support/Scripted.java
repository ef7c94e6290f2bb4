package dev.catwalk.agent.support;

import java.util.List;

/** Drives a game that runs a {@link Script}. */
public final class Scripted {
  private Scripted() {}

  /** Runs a step, and gives what it returned. */
  public static String step(GameProcess game, String name) {
    String reply = "done " + name + ": ";
    return game.ask(name, reply).substring(reply.length());
  }

  /** The lines that a step logs, without their stamps, and with each duration as "T". */
  public static List<String> logOf(GameProcess game, String name) {
    game.exec("log tail 1");
    int before = game.logLines().size();
    step(game, name);
    game.exec("log tail 1");
    return game.logLines().stream()
        .skip(before)
        .map(line -> line.replaceFirst("^\\[[\\d.:-]{23}]\\[[ \\d]{3}]", ""))
        .map(line -> line.replaceFirst("\\(\\d+ us\\)", "(T)"))
        .toList();
  }
}
