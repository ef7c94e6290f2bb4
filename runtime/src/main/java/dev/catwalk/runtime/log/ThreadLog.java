package dev.catwalk.runtime.log;

import dev.catwalk.api.Verbosity;

/**
 * One thread's way into the log: {@link #begin}, store one value, {@link #commit}. A line becomes
 * visible in a single store, so a stack overflow in the middle of one harms no other.
 */
public final class ThreadLog extends Values {
  static final int HEADER_WORDS = 3;

  /** Most threads log little, so each starts small. */
  private static final int FIRST_WORDS = 64;

  private static final int MAX_TEXT_PER_CHUNK = 64 * 1024;

  /** How many traced calls are running on this thread. Their lines are indented by it. */
  public int depth;

  private final Log log;
  private final Backlog backlog;
  private final TemplateNumbers templates;
  private Chunk chunk = new Chunk(FIRST_WORDS);
  private int lineWord;
  private int lineReference;
  private boolean mustCheckBacklog;
  private boolean inLine;

  ThreadLog(Log log, Backlog backlog) {
    this.log = log;
    this.backlog = backlog;
    this.templates = log.templates;
    words = chunk.words;
    references = chunk.references;
  }

  /** Returns false if the line is dropped, in which case nothing may be stored. */
  public boolean begin(Category category, Verbosity level, long nanoTime, int indent) {
    wordCount = lineWord;
    referenceCount = lineReference;
    if ((mustCheckBacklog || textLength > MAX_TEXT_PER_CHUNK) && !awaitRoom()) {
      return false;
    }
    reserve(HEADER_WORDS, 0);
    long header = LineHeader.pack(category, level, indent);
    long frame = log.frame();
    int at = wordCount;
    words[at] = nanoTime;
    words[at + 1] = header;
    words[at + 2] = frame << 32;
    wordCount = at + HEADER_WORDS;
    inLine = true;
    return true;
  }

  public void commit(Category category, Verbosity level) {
    // A problem that is reported while a line is being stored takes that line's place.
    if (!inLine) {
      return;
    }
    inLine = false;
    if (category.breaks()) {
      moreLines(Stacks.here());
    }
    if (wordCount - lineWord > LineHeader.MAX_WORDS) {
      backlog.countDropped(1);
      return;
    }
    words[lineWord + 2] |= (long) (referenceCount - lineReference) << 16 | (wordCount - lineWord);
    chunk.published.setRelease(wordCount);
    lineWord = wordCount;
    lineReference = referenceCount;
    if (level.ordinal() <= log.flushLevel() || category.breaks()) {
      log.flush();
      if (category.breaks()) {
        Breakpoint.onLogBreak();
      }
    }
  }

  @Override
  public void template(Template template) {
    int number = templates.numberOf(template);
    if (number == TemplateNumbers.NONE) {
      super.template(template);
      return;
    }
    reserve(1, 0);
    words[wordCount++] = Tag.TEMPLATE | (long) number << 8;
  }

  Chunk firstChunk() {
    return chunk;
  }

  private boolean awaitRoom() {
    if (textLength > MAX_TEXT_PER_CHUNK) {
      grow(0, 0);
    }
    mustCheckBacklog = !backlog.awaitRoom();
    return !mustCheckBacklog;
  }

  /** Moves the unfinished line to a new chunk. */
  @Override
  void grow(int moreWords, int moreReferences) {
    int lineWords = wordCount - lineWord;
    int lineReferences = referenceCount - lineReference;
    int needed = 2 * Math.max(lineWords + moreWords, 2 * (lineReferences + moreReferences));
    Chunk fresh = backlog.take(Math.max(needed, Backlog.CHUNK_WORDS));
    System.arraycopy(words, lineWord, fresh.words, 0, lineWords);
    System.arraycopy(references, lineReference, fresh.references, 0, lineReferences);
    chunk.next = fresh;
    chunk = fresh;
    words = fresh.words;
    references = fresh.references;
    wordCount = lineWords;
    referenceCount = lineReferences;
    lineWord = 0;
    lineReference = 0;
    textLength = 0;
    mustCheckBacklog = true;
    backlog.addFull();
  }
}
