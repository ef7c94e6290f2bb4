package dev.catwalk.runtime.log;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.base.PerThread;
import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.frame.Frames;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Takes lines from any thread to the writer. */
public final class Log implements AutoCloseable {
  private static final long STOP_MILLIS = 2000;

  final TemplateNumbers templates = new TemplateNumbers();

  private final Categories categories = new Categories();
  private final Category own = categories.named("LogCatwalk");
  private final Backlog backlog = new Backlog();
  private final RecentLines recent = new RecentLines();
  private final PerThread<ThreadLog> threads;
  private final Frames frames;
  private final LogWriter writer;
  private final Thread writerThread;
  private volatile int flushLevel = Verbosity.ERROR.ordinal();

  public Log(LogOutput output, Frames frames, Cells cells, Workers workers, Health health) {
    this.frames = frames;
    threads = new PerThread<>(cells, this::joinThread);
    writer = new LogWriter(this, backlog, output, health);
    writerThread = workers.newThread("log", writer);
    backlog.setWriter(writerThread);
    writer.listen(recent, true);
    writerThread.start();
  }

  public Categories categories() {
    return categories;
  }

  /** The category of Catwalk's own messages. */
  public Category own() {
    return own;
  }

  public RecentLines recent() {
    return recent;
  }

  /** The calling thread's way into the log, for callers that store raw values. */
  public ThreadLog thread() {
    return threads.get();
  }

  /** Logs finished text, if the category admits it. Further lines are set in under the first. */
  public void write(Category category, Verbosity level, String message, List<String> moreLines) {
    ThreadLog line = thread();
    if (category.admits(level) && line.begin(category, level, System.nanoTime(), 0)) {
      line.text(message);
      if (!moreLines.isEmpty()) {
        line.moreLines(() -> moreLines);
      }
      line.commit(category, level);
    }
  }

  /** Logs a message of Catwalk's own, which may have several lines. */
  public void say(Verbosity level, String message) {
    List<String> lines = message.lines().toList();
    if (!lines.isEmpty()) {
      write(own, level, lines.get(0), lines.subList(1, lines.size()));
    }
  }

  public void addListener(LineListener listener) {
    writer.listen(listener, true);
  }

  public void removeListener(LineListener listener) {
    writer.listen(listener, false);
  }

  /** Waits until the lines so far are in the file, unless the disk has stalled. */
  public void flush() {
    if (Thread.currentThread() != writerThread) {
      writer.flush();
    }
  }

  /** The JVM may halt at any moment now, so each line is waited for. */
  public void prepareForExit() {
    flushLevel = Verbosity.VERY_VERBOSE.ordinal();
    // Nobody is playing any more, so a slow disk gets more patience than usual.
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(STOP_MILLIS);
    while (!writer.flush() && System.nanoTime() - deadline < 0) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5));
    }
  }

  public long linesWritten() {
    return writer.linesWritten();
  }

  public long linesDropped() {
    return backlog.dropped();
  }

  @Override
  public void close() {
    writer.stop();
    LockSupport.unpark(writerThread);
    Workers.await(writerThread, STOP_MILLIS);
  }

  long frame() {
    return frames.count();
  }

  /** The ordinal of the least severe level whose lines must outlive a crash. */
  int flushLevel() {
    return flushLevel;
  }

  private ThreadLog joinThread() {
    ThreadLog thread = new ThreadLog(this, backlog);
    writer.add(new Cursor(thread.firstChunk()));
    return thread;
  }
}
