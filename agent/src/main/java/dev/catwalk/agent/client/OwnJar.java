package dev.catwalk.agent.client;

import java.net.URI;
import java.nio.file.Path;

/** The jar that this client runs from, which is also the agent. */
final class OwnJar {
  private OwnJar() {}

  static Path path() {
    return Path.of(
        URI.create(OwnJar.class.getProtectionDomain().getCodeSource().getLocation().toString()));
  }
}
