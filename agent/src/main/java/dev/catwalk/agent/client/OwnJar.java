package dev.catwalk.agent.client;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.jar.JarFile;

/** The jar that this client runs from, which is also the agent. */
final class OwnJar {
  private OwnJar() {}

  static Path path() {
    return Path.of(
        URI.create(OwnJar.class.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  static String version() {
    try (JarFile jar = new JarFile(path().toFile())) {
      return jar.getManifest().getMainAttributes().getValue("Implementation-Version");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
