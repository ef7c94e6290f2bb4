package dev.catwalk.games.crash;

/** Fails on request, with a handler of its own that ends the game. */
public final class Crasher {
  private Crasher() {}

  public static void main(String[] arguments) {
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, failure) -> {
          System.out.println("own handler: " + failure.getMessage());
          Runtime.getRuntime().halt(7);
        });
    throw new IllegalStateException("</script><b>boom");
  }
}
