package dev.catwalk.runtime.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.text.Escapes;
import dev.catwalk.runtime.text.Utf8Buffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns stored lines into the text of the log file, on the writer's thread. */
final class LineFormatter {
  private static final List<Verbosity> LEVELS = List.of(Verbosity.values());
  private static final byte[] CUT = " [cut at 64 KiB]".getBytes(UTF_8);

  private final LineStamp stamp = new LineStamp();
  private final Categories categories;
  private final Utf8Buffer out;
  private final ValueFormatter values;
  private final Line line;
  private final Map<Long, Prefix> prefixes = new HashMap<>();
  private final @Nullable Prefix[] recentPrefixes = new Prefix[256];
  private LineListener[] listeners = {};
  private int lineCount;

  /** What follows the stamp: category, level and indentation. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Prefix(long header, Category category, Verbosity level, byte[] text, int indent) {}

  LineFormatter(Categories categories, TemplateNumbers templates, Utf8Buffer out) {
    this.categories = categories;
    this.out = out;
    this.values = new ValueFormatter(templates, out);
    this.line = new Line(out, categories.byId(0));
  }

  void startBatch(LineListener[] current) {
    stamp.synchronise();
    listeners = current;
  }

  /** The lines since this was last asked. */
  int takeLineCount() {
    int count = lineCount;
    lineCount = 0;
    return count;
  }

  /** Formats the line at the cursor, and moves past it. Returns false if the heap was too full. */
  boolean append(Cursor cursor) {
    long frameAndCounts = cursor.chunk.words[cursor.word + 2];
    int end = cursor.word + ((int) frameAndCounts & 0xffff);
    int referenceEnd = cursor.reference + ((int) frameAndCounts >>> 16);
    int size = out.size();
    try {
      line.nanoTime = cursor.nextWord();
      line.epochMillis = stamp.epochMillis(line.nanoTime);
      line.frame = frameAndCounts >>> 32;
      Prefix prefix = prefixFor(cursor.nextWord());
      cursor.word++;
      appendMessage(prefix, cursor, end);
      return true;
    } catch (OutOfMemoryError e) {
      out.truncate(size);
      cursor.word = end;
      cursor.reference = referenceEnd;
      return false;
    }
  }

  private void appendMessage(Prefix prefix, Cursor cursor, int end) {
    open(prefix);
    values.append(cursor);
    close(prefix, cursor.threadName);
    while (cursor.word < end) {
      cursor.word++;
      for (Object more : (List<?>) ((Supplier<?>) cursor.nextReference()).get()) {
        open(prefix);
        out.appendOneLine("    " + more);
        close(prefix, cursor.threadName);
      }
      // A stack holds on to the game's classes.
      cursor.chunk.references[cursor.reference - 1] = null;
    }
  }

  /** A line of the writer's own. */
  void appendNote(Category category, String text, long frame) {
    Prefix prefix = prefixFor(LineHeader.pack(category, Verbosity.WARNING, 0));
    line.nanoTime = System.nanoTime();
    line.epochMillis = stamp.epochMillis(line.nanoTime);
    line.frame = frame;
    open(prefix);
    out.appendOneLine(text);
    close(prefix, Thread.currentThread().getName());
  }

  private void open(Prefix prefix) {
    line.start = out.size();
    out.append(stamp.at(line.epochMillis, line.frame));
    out.append(prefix.text);
    line.messageStart = out.size() - prefix.indent;
  }

  private void close(Prefix prefix, String thread) {
    if (out.size() - line.start > Values.MAX_LINE) {
      out.truncateAtCharacter(line.start + Values.MAX_LINE - CUT.length);
      out.append(CUT);
    }
    line.end = out.size();
    out.append('\n');
    prefix.category.countLine();
    lineCount++;
    line.category = prefix.category;
    line.level = prefix.level;
    line.thread = thread;
    for (LineListener listener : listeners) {
      listener.onLine(line);
    }
  }

  private Prefix prefixFor(long header) {
    int slot = (int) ((header * 0x9e3779b97f4a7c15L) >>> 56);
    Prefix prefix = recentPrefixes[slot];
    if (prefix == null || prefix.header != header) {
      prefix = prefixes.computeIfAbsent(header, this::newPrefix);
      recentPrefixes[slot] = prefix;
    }
    return prefix;
  }

  private Prefix newPrefix(long header) {
    Category category = categories.byId(LineHeader.categoryId(header));
    Verbosity level = LEVELS.get(LineHeader.levelOrdinal(header));
    String indent = "  ".repeat(LineHeader.indent(header));
    String label = level == Verbosity.LOG ? "" : level + ": ";
    String text = Escapes.oneLine(category.name()) + ": " + label + indent;
    return new Prefix(header, category, level, text.getBytes(UTF_8), indent.length());
  }
}
