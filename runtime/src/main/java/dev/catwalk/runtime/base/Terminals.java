package dev.catwalk.runtime.base;

import java.io.IOException;
import java.nio.file.Path;

/** Java can ask only about standard input and output, so the system's files are asked instead. */
public final class Terminals {
  private Terminals() {}

  /** False on Windows, which has no such files. */
  public static boolean showsStandardError() {
    try {
      String device = Path.of("/dev/fd/2").toRealPath().toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException pipe) {
      return false;
    }
  }
}
