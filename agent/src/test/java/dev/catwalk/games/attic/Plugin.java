package dev.catwalk.games.attic;

/** Has a field of a type that its loader cannot find. */
public final class Plugin {
  Attic missing;
  final Object kept;

  public Plugin(Object kept) {
    this.kept = kept;
  }
}
