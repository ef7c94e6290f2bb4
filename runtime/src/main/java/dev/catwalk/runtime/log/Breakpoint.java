package dev.catwalk.runtime.log;

/** Where to stop a debugger for {@code log CATEGORY break}. */
final class Breakpoint {
  private Breakpoint() {}

  /** Called on the thread that has just logged a line of a breaking category. */
  static void onLogBreak() {}
}
