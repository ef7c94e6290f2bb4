package dev.catwalk.runtime.base;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The long jobs that are running, for {@code status} and the client's bar. */
public final class Progress {
  private final List<Job> jobs = new ArrayList<>();

  /** A total of 0 means that it is not known. */
  public record State(String what, long done, long total) {
    public String text() {
      return what + ": " + done + (total == 0 ? "" : " of about " + total);
    }
  }

  /** Only the thread that began it may report to it. */
  public final class Job implements AutoCloseable {
    private final Thread thread = Thread.currentThread();
    private final String what;
    private final long total;
    private volatile long done;

    private Job(String what, long total) {
      this.what = what;
      this.total = total;
    }

    /** Also where a job is cancelled: it throws if the thread has been interrupted. */
    public void report(long doneSoFar) {
      done = doneSoFar;
      if (thread.isInterrupted()) {
        throw new IllegalStateException("Cancelled.");
      }
    }

    @Override
    public void close() {
      synchronized (Progress.this) {
        jobs.remove(this);
      }
    }

    private State state() {
      long now = done;
      return new State(what, now, now > total ? 0 : total);
    }
  }

  /** The total may be an estimate, or 0 if there is none. */
  public synchronized Job begin(String what, long total) {
    Job job = new Job(what, total);
    jobs.add(job);
    return job;
  }

  /** The thread's own job or, since it may be waiting for another's, the oldest. */
  public synchronized @Nullable State seenBy(Thread thread) {
    Job seen = jobs.isEmpty() ? null : jobs.get(0);
    for (Job job : jobs) {
      seen = job.thread.equals(thread) ? job : seen;
    }
    return seen == null ? null : seen.state();
  }

  public synchronized String describe() {
    StringJoiner text = new StringJoiner("; ").setEmptyValue("nothing");
    jobs.forEach(job -> text.add(job.state().text()));
    return text.toString();
  }
}
