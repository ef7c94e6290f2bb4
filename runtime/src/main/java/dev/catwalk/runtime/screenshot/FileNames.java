package dev.catwalk.runtime.screenshot;

import dev.catwalk.runtime.text.Escapes;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names a series of files in the order of their frames, whichever is written first. */
final class FileNames {
  private static final int MAX_LENGTH = 60;

  private final String stem;
  private final boolean startsPlain;
  private final AtomicInteger next = new AtomicInteger();

  private FileNames(String stem, boolean startsPlain) {
    this.stem = stem;
    this.startsPlain = startsPlain;
  }

  /** Counts on from the highest number in the folder. */
  static FileNames numbered(Path folder, String stem) {
    FileNames names = new FileNames(stem, false);
    Pattern numbered = Pattern.compile(Pattern.quote(stem) + "(\\d{5,8})\\.png");
    String[] present = folder.toFile().list();
    for (String file : present == null ? new String[0] : present) {
      Matcher match = numbered.matcher(file);
      if (match.matches()) {
        names.next.accumulateAndGet(Integer.parseInt(match.group(1)) + 1, Math::max);
      }
    }
    return names;
  }

  /** A single file gets a number only if its name is taken. */
  static FileNames chosen(Path folder, String name, int frames) {
    String stem = name.replaceFirst("(?i)\\.png$", "");
    if (stem.length() > MAX_LENGTH
        || !stem.matches("(?!\\.)[^/\\\\:*?\"<>|\\p{Cc}\\p{Zl}\\p{Zp}]+")) {
      throw new IllegalArgumentException(
          "'"
              + Escapes.oneLine(name)
              + "' is not a name inside the Screenshots folder. Give up to "
              + MAX_LENGTH
              + " characters with no folder and no leading dot, such as boss-fight.");
    }
    return frames == 1 ? new FileNames(stem, true) : numbered(folder, stem);
  }

  Reserved reserve() {
    return new Reserved(startsPlain ? -1 : next.getAndIncrement());
  }

  /** One file's name for each attempt to write it. */
  final class Reserved implements IntFunction<String> {
    private final int first;

    private Reserved(int first) {
      this.first = first;
    }

    @Override
    public String apply(int attempt) {
      int number = attempt == 0 ? first : next.getAndIncrement();
      return number < 0 ? stem + ".png" : String.format(Locale.ROOT, "%s%05d.png", stem, number);
    }
  }
}
