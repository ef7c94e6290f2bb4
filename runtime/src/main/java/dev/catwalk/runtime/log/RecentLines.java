package dev.catwalk.runtime.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.catwalk.api.Verbosity;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The last lines of the log with their exact times. The writer adds to it without a lock. */
public final class RecentLines implements LineListener {
  private static final int LINES = 1 << 13;
  private static final int BYTES = 1 << 19;
  private static final int MAX_MESSAGE = 1024;
  private static final int WORDS = 4;

  /**
   * For each line: its time, its frame, and where its message starts and ends in all text so far.
   */
  private final long[] words = new long[LINES * WORDS];

  private final Source[] sources = new Source[LINES];
  private final byte[] text = new byte[BYTES + MAX_MESSAGE];
  private final AtomicLong count = new AtomicLong();
  private @Nullable Source lastSource;
  private long textEnd;

  /** A traced call's message starts with its indentation. */
  public record Entry(
      long nanoTime, long frame, String thread, String category, Verbosity level, String message) {}

  private static final class Source {
    final String thread;
    final Category category;
    final Verbosity level;

    Source(Line line) {
      thread = line.thread;
      category = line.category;
      level = line.level;
    }
  }

  @Override
  public void onLine(Line line) {
    long number = count.getPlain();
    int slot = (int) number & (LINES - 1);
    int length = Math.min(line.end - line.messageStart, MAX_MESSAGE);
    line.buffer.copyTo(line.messageStart, length, text, (int) textEnd & (BYTES - 1));
    words[slot * WORDS] = line.nanoTime;
    words[slot * WORDS + 1] = line.frame;
    words[slot * WORDS + 2] = textEnd;
    textEnd += length;
    words[slot * WORDS + 3] = textEnd;
    Source source = sourceOf(line);
    // Storing a reference costs a GC barrier, and most often it is there already.
    if (sources[slot] != source) {
      sources[slot] = source;
    }
    count.setRelease(number + 1);
  }

  /** Oldest first. Flush the log before, to have the latest lines too. */
  public List<Entry> entries() {
    long end = count.getAcquire();
    long[] wordsThen = words.clone();
    Source[] sourcesThen = sources.clone();
    byte[] textThen = text.clone();
    VarHandle.acquireFence();
    long now = count.getAcquire();
    // What the writer may have overwritten while it was being copied is left out.
    long firstWhole =
        now == 0 ? 0 : words[((int) (now - 1) & (LINES - 1)) * WORDS + 3] + MAX_MESSAGE - BYTES;
    List<Entry> entries = new ArrayList<>();
    for (long number = Math.max(0, now + 1 - LINES); number < end; number++) {
      int at = ((int) number & (LINES - 1)) * WORDS;
      long start = wordsThen[at + 2];
      if (start >= firstWhole) {
        Source source = sourcesThen[at / WORDS];
        String message =
            new String(
                textThen, (int) start & (BYTES - 1), (int) (wordsThen[at + 3] - start), UTF_8);
        entries.add(
            new Entry(
                wordsThen[at],
                wordsThen[at + 1],
                source.thread,
                source.category.name(),
                source.level,
                message));
      }
    }
    return entries;
  }

  private Source sourceOf(Line line) {
    Source last = lastSource;
    if (last == null
        || last.category != line.category
        || last.level != line.level
        || !last.thread.equals(line.thread)) {
      last = new Source(line);
      lastSource = last;
    }
    return last;
  }
}
