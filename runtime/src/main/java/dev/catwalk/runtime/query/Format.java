package dev.catwalk.runtime.query;

import dev.catwalk.runtime.command.Arguments;

/** How rows are written. */
public enum Format {
  TEXT("txt"),
  CSV("csv"),
  JSON("json");

  final String extension;

  Format(String extension) {
    this.extension = extension;
  }

  static Format of(Arguments arguments) {
    if (arguments.has("-csv") && arguments.has("-json")) {
      throw new IllegalArgumentException("Give -csv or -json, not both.");
    }
    return arguments.has("-csv") ? CSV : arguments.has("-json") ? JSON : TEXT;
  }
}
