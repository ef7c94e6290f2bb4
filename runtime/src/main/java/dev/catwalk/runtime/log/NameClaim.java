package dev.catwalk.runtime.log;

import static java.util.Objects.requireNonNullElse;

import dev.catwalk.runtime.base.Processes;
import java.io.Closeable;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One process's claim to a log's name: an empty file that is named after both. A file lock would
 * take a channel, and the first channel fixes the JVM's choice between IPv4 and IPv6.
 */
final class NameClaim implements Closeable {
  private static final String ENDING = ".lock";

  private final File marker;

  private NameClaim(File marker) {
    this.marker = marker;
  }

  /** Null if another process has the name. Two that ask at once may both be turned down. */
  static @Nullable NameClaim on(Path log) throws IOException {
    File folder = log.toFile().getParentFile();
    String prefix = "." + log.getFileName() + ".";
    File own = new File(folder, prefix + ProcessHandle.current().pid() + ENDING);
    Files.deleteIfExists(own.toPath());
    new FileOutputStream(own).close();
    NameClaim claim = new NameClaim(own);
    for (File other : requireNonNullElse(folder.listFiles(), new File[0])) {
      if (other.getName().startsWith(prefix) && !other.equals(own) && holds(other, prefix)) {
        claim.close();
        return null;
      }
    }
    return claim;
  }

  @Override
  public void close() throws IOException {
    Files.deleteIfExists(marker.toPath());
  }

  /** Clears away the claim of a process that has ended. */
  private static boolean holds(File marker, String prefix) {
    String rest = marker.getName().substring(prefix.length());
    if (!rest.matches("[0-9]{1,10}\\" + ENDING)) {
      return false;
    }
    long pid = Long.parseLong(rest.substring(0, rest.length() - ENDING.length()));
    if (Processes.stillRuns(pid, marker.lastModified())) {
      return true;
    }
    marker.delete();
    return false;
  }
}
