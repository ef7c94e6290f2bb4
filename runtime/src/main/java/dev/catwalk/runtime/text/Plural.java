package dev.catwalk.runtime.text;

/** A count with its noun. */
public final class Plural {
  private Plural() {}

  public static String of(long count, String noun) {
    return count
        + " "
        + noun
        + (count == 1 ? "" : noun.endsWith("s") || noun.endsWith("ch") ? "es" : "s");
  }
}
