package dev.catwalk.runtime.object;

import dev.catwalk.runtime.frame.GameThread;
import java.util.ArrayList;
import java.util.List;

/** Takes a census: fields on the calling thread, and real getters between the game's frames. */
public final class CensusTaker {
  private final Registry registry;
  private final Relations relations;
  private final Discovery discovery;
  private final GameThread gameThread;

  public CensusTaker(
      Registry registry, Relations relations, Discovery discovery, GameThread gameThread) {
    this.registry = registry;
    this.relations = relations;
    this.discovery = discovery;
    this.gameThread = gameThread;
  }

  /** One at a time, since each writes what it reads into the entries. */
  public Census take() {
    List<String> gaps = new ArrayList<>();
    if (!discovery.catchUp(true)) {
      gaps.add(Discovery.INCOMPLETE);
    }
    synchronized (this) {
      Survey survey = new Survey(registry, relations);
      try {
        survey.run(gameThread);
      } catch (IllegalStateException noAnswer) {
        gaps.add("Incomplete: some names, outers or flags are old. " + noAnswer.getMessage());
      }
      return survey.finish(gaps);
    }
  }
}
