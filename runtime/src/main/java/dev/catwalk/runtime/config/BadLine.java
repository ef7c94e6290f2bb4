package dev.catwalk.runtime.config;

import dev.catwalk.runtime.ini.IniEntry;
import java.util.function.Supplier;

/** An ini line whose value does not fit its field. */
final class BadLine extends IllegalArgumentException {
  final transient IniEntry line;

  private BadLine(IniEntry line, IllegalArgumentException cause) {
    super(line.place() + ": " + line.key() + ": " + cause.getMessage(), cause);
    this.line = line;
  }

  static <T> T check(IniEntry line, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (IllegalArgumentException e) {
      throw new BadLine(line, e);
    }
  }
}
