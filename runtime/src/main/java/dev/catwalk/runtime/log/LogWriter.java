package dev.catwalk.runtime.log;

import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.text.Plural;
import dev.catwalk.runtime.text.Utf8Buffer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** The thread that merges all threads' lines by time, formats them and writes them. */
final class LogWriter implements Runnable {
  /** Game threads do not wake the writer for each line: that would be a system call. */
  private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

  private static final int IDLE_POLLS_BEFORE_RELEASE = 500;
  private static final int BATCH_BYTES = 64 * 1024;

  private final Queue<Cursor> joining = new ConcurrentLinkedQueue<>();
  private final List<Cursor> cursors = new ArrayList<>();
  private final PriorityQueue<Cursor> ready = new PriorityQueue<>(new EarliestFirst());
  private final Utf8Buffer text = new Utf8Buffer();
  private final AtomicLong passesStarted = new AtomicLong();
  private final AtomicLong linesWritten = new AtomicLong();
  private final Log log;
  private final Backlog backlog;
  private final LogOutput output;
  private final Health health;
  private volatile LineListener[] listeners = {};
  private volatile long passesDone;
  private volatile boolean stopping;
  private long droppedAndSaid;

  LogWriter(Log log, Backlog backlog, LogOutput output, Health health) {
    this.log = log;
    this.backlog = backlog;
    this.output = output;
    this.health = health;
  }

  void add(Cursor cursor) {
    joining.add(cursor);
  }

  synchronized void listen(LineListener listener, boolean listening) {
    List<LineListener> all = new ArrayList<>(List.of(listeners));
    all.remove(listener);
    if (listening) {
      all.add(listener);
    }
    listeners = all.toArray(new LineListener[0]);
  }

  /** Waits for the lines committed so far, unless the writer is stuck. */
  boolean flush() {
    long pass = passesStarted.getAndAdd(0) + 1;
    return backlog.await(() -> passesDone >= pass);
  }

  void stop() {
    stopping = true;
  }

  long linesWritten() {
    return linesWritten.get();
  }

  @Override
  public void run() {
    LineFormatter formatter = new LineFormatter(log.categories(), log.templates, text);
    try (output) {
      open();
      int idlePolls = 0;
      for (boolean last = false; !last; ) {
        last = stopping || Thread.interrupted();
        idlePolls = pass(formatter) ? 0 : idlePolls + 1;
        if (idlePolls == IDLE_POLLS_BEFORE_RELEASE) {
          backlog.releaseSpares();
        }
        if (!last && !backlog.isBusy()) {
          LockSupport.parkNanos(POLL_NANOS);
        }
      }
    } catch (IOException e) {
      health.report("Cannot close the log", e);
    }
  }

  private void open() {
    try {
      output.open();
    } catch (IOException e) {
      reportUnwritable(e);
    }
  }

  /** Writes what was logged before now. Later lines wait, as an earlier one may still be coming. */
  private boolean pass(LineFormatter formatter) {
    long pass = passesStarted.incrementAndGet();
    long cutoff = System.nanoTime();
    gather(cutoff);
    boolean any = !ready.isEmpty();
    if (any || backlog.dropped() != droppedAndSaid) {
      formatter.startBatch(listeners);
      merge(formatter, cutoff);
      write(formatter);
      noteDropped(formatter);
    }
    passesDone = pass;
    backlog.noteProgress();
    return any;
  }

  private void gather(long cutoff) {
    for (Cursor cursor = joining.poll(); cursor != null; cursor = joining.poll()) {
      cursors.add(cursor);
    }
    int kept = 0;
    for (int i = 0; i < cursors.size(); i++) {
      Cursor cursor = cursors.get(i);
      boolean ended = cursor.threadHasEnded();
      boolean hasLine = cursor.hasLine(backlog);
      if (hasLine && cursor.time() - cutoff <= 0) {
        ready.add(cursor);
      }
      if (hasLine || !ended) {
        cursors.set(kept++, cursor);
      }
    }
    while (cursors.size() > kept) {
      cursors.remove(cursors.size() - 1);
    }
  }

  private void merge(LineFormatter formatter, long cutoff) {
    for (Cursor cursor = ready.poll(); cursor != null; cursor = ready.poll()) {
      long until = ready.isEmpty() ? cutoff : ready.element().time();
      boolean hasLine;
      do {
        if (!formatter.append(cursor)) {
          backlog.countDropped(1);
        }
        if (text.size() >= BATCH_BYTES) {
          write(formatter);
        }
        hasLine = cursor.hasLine(backlog);
      } while (hasLine && cursor.time() - until <= 0);
      if (hasLine && cursor.time() - cutoff <= 0) {
        ready.add(cursor);
      }
    }
  }

  /** Tried again on each pass, so that it is the first line once the disk recovers. */
  private void noteDropped(LineFormatter formatter) {
    long dropped = backlog.dropped();
    if (dropped == droppedAndSaid) {
      return;
    }
    formatter.startBatch(new LineListener[0]);
    String note =
        Plural.of(dropped - droppedAndSaid, "line")
            + " dropped: the disk or the heap was full, or the disk stalled.";
    formatter.appendNote(log.own(), note, log.frame());
    if (tryWrite(formatter.takeLineCount())) {
      droppedAndSaid = dropped;
    }
  }

  private void write(LineFormatter formatter) {
    int lines = formatter.takeLineCount();
    if (lines > 0 && !tryWrite(lines)) {
      backlog.countDropped(lines);
    }
    for (LineListener listener : listeners) {
      listener.flush();
    }
    backlog.noteProgress();
  }

  private boolean tryWrite(int lines) {
    try {
      output.write(text);
      linesWritten.addAndGet(lines);
      return true;
    } catch (IOException e) {
      reportUnwritable(e);
      return false;
    } finally {
      text.truncate(0);
    }
  }

  private void reportUnwritable(IOException failure) {
    health.report("Cannot write the log; make room or choose another home=", failure);
  }

  private static final class EarliestFirst implements Comparator<Cursor> {
    @Override
    public int compare(Cursor a, Cursor b) {
      return Long.signum(a.time() - b.time());
    }
  }
}
