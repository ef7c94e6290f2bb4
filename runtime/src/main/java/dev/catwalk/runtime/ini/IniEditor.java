package dev.catwalk.runtime.ini;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.base.NewFiles;
import dev.catwalk.runtime.text.Escapes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Replaces some lines of an ini file, and keeps all others as they are. */
public final class IniEditor {
  private final List<IniEntry> wanted = new ArrayList<>();
  private final Path file;

  public IniEditor(Path file) {
    this.file = file;
  }

  /** Whether a line with this key and value would be read back exactly. */
  public static boolean canHold(String key, String value) {
    String text = "[S]\n" + key + "=" + value + "\nNext=1";
    List<IniEntry> read = IniFile.parse(text, "").entries();
    return UTF_8.newEncoder().canEncode(text)
        && read.size() == 2
        && read.get(0).key().equals(key)
        && read.get(0).value().equals(value);
  }

  /** The value is written as it stands, with its quotes. */
  public void add(String section, IniEntry.Operation operation, String key, String value) {
    if (!canHold(key, value)) {
      throw new IllegalArgumentException(
          "Nothing was saved, because one line of an ini file cannot hold: "
              + Escapes.oneLine(key + "=" + value));
    }
    wanted.add(new IniEntry(section, operation, key, -1, value, "", 0));
  }

  /** Puts the added lines in place of the owned ones. The file changes at once or not at all. */
  public void save(Predicate<IniEntry> owned) {
    try {
      String before = Files.exists(file) ? IniFile.readText(file) : "";
      if (before.indexOf(0xfffd) >= 0 || before.indexOf(0) >= 0) {
        throw new IOException("it is not UTF-8 text");
      }
      byte[] after = edit(before, owned).getBytes(UTF_8);
      Path fresh =
          NewFiles.write(
              requireNonNull(file.getParent()),
              attempt -> "." + file.getFileName() + "." + attempt,
              out -> out.write(after));
      try {
        Files.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(fresh);
      }
    } catch (IOException e) {
      throw new IllegalStateException(
          "Cannot save " + file + " (" + e + "). Repair it, or choose another home=.", e);
    }
  }

  private String edit(String text, Predicate<IniEntry> owned) {
    String newline = text.contains("\r\n") ? "\r\n" : "\n";
    List<String> lines = text.lines().toList();
    List<String> blocks = new ArrayList<>(lines.stream().map(line -> line + newline).toList());
    List<IniEntry> missing = new ArrayList<>(wanted);
    Map<String, Integer> sectionEnds = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (IniEntry entry : IniFile.parse(text, "").entries()) {
      int first = entry.line() - 1;
      int last = IniParser.lastLineOf(lines, first);
      if (last == lines.size()) {
        // The file ends in a continuation mark, which would swallow what we add.
        blocks.set(--last, lines.get(last) + newline + newline);
      }
      sectionEnds.put(entry.section(), last);
      if (owned.test(entry) && !staysInPlace(entry, missing)) {
        for (int i = first; i <= last; i++) {
          String comment = IniParser.commentOf(lines.get(i));
          blocks.set(i, comment.isEmpty() ? "" : comment + newline);
        }
      }
    }
    for (IniEntry entry : missing) {
      String header = "[" + entry.section() + "]";
      int end = sectionEnds.getOrDefault(entry.section(), lines.lastIndexOf(header));
      if (end < 0) {
        end = blocks.size();
        blocks.add((blocks.isEmpty() ? "" : newline) + header + newline);
        sectionEnds.put(entry.section(), end);
      }
      blocks.set(end, blocks.get(end) + entry.toLine() + newline);
    }
    return String.join("", blocks);
  }

  /** A line stays only if it is the next one wanted for its key, since a list's order matters. */
  private static boolean staysInPlace(IniEntry line, List<IniEntry> missing) {
    for (int i = 0; i < missing.size(); i++) {
      IniEntry next = missing.get(i);
      if (next.section().equals(line.section()) && next.key().equals(line.key())) {
        return next.toLine().equals(line.toLine()) && missing.remove(i) != null;
      }
    }
    return false;
  }
}
