package dev.catwalk.demo;

import java.util.Iterator;
import java.util.List;

/** The command line. With {@code frames} at 0 the game runs until it is closed. */
record Options(
    long seed,
    long frames,
    boolean headless,
    boolean fast,
    boolean leak,
    boolean missingSuper,
    boolean hitch) {
  static final String USAGE =
      """
      Usage: java -jar demo-app.jar [OPTION]...
      Moonlit Garden plays itself until you press a key.
      Arrows or WASD move the cat, and Space casts a nova.

        --headless       render off screen (the default without a display)
        --seed N         seed of the random numbers (default 1)
        --frames N       stop after N frames and print a checksum of the game's state
        --fast           do not sleep between frames
        --leak           bug: destroyed enemies stay reachable
        --missing-super  bug: Bat.beginPlay does not call super
        --hitch          bug: NavMesh.rebuild takes 120 ms every 3 seconds
        --help           print this text
      """;

  static Options parse(String... args) {
    long seed = 1;
    long frames = 0;
    boolean headless = false;
    boolean fast = false;
    boolean leak = false;
    boolean missingSuper = false;
    boolean hitch = false;
    for (Iterator<String> words = List.of(args).iterator(); words.hasNext(); ) {
      String option = words.next();
      switch (option) {
        case "--seed" -> seed = number(option, words, Long.MIN_VALUE);
        case "--frames" -> frames = number(option, words, 1);
        case "--headless" -> headless = true;
        case "--fast" -> fast = true;
        case "--leak" -> leak = true;
        case "--missing-super" -> missingSuper = true;
        case "--hitch" -> hitch = true;
        default -> throw new IllegalArgumentException("Unknown option '" + option + "'.");
      }
    }
    return new Options(seed, frames, headless, fast, leak, missingSuper, hitch);
  }

  private static long number(String option, Iterator<String> words, long least) {
    String word = words.hasNext() ? words.next() : "";
    try {
      long value = Long.parseLong(word);
      if (value < least) {
        throw new IllegalArgumentException(option + " must be at least " + least + ".");
      }
      return value;
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(option + " needs a whole number, not '" + word + "'.", e);
    }
  }
}
