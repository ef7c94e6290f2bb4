package dev.catwalk.runtime.trace;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.log.Category;
import dev.catwalk.runtime.log.Log;
import dev.catwalk.runtime.log.ThreadLog;
import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.Probe;
import org.jspecify.annotations.Nullable;

/** Logs the entry and the exit of every call of one method. */
public final class CallLogger implements Probe {
  private final Log log;
  private final Category category;
  private final Verbosity level;
  private final CallText text;

  public CallLogger(Log log, Category category, Verbosity level, CallText text) {
    this.log = log;
    this.category = category;
    this.level = level;
    this.text = text;
  }

  @Override
  public boolean readsArguments() {
    return true;
  }

  @Override
  public boolean enter(Call call, @Nullable Object self) {
    ThreadLog line = log.thread();
    call.time = System.nanoTime();
    call.number = line.depth;
    if (line.begin(category, level, call.time, line.depth)) {
      text.storeEntry(call, self, line);
      line.commit(category, level);
    }
    line.depth++;
    return true;
  }

  @Override
  public void exit(Call call, @Nullable Object self) {
    long now = System.nanoTime();
    ThreadLog line = log.thread();
    line.depth = (int) call.number;
    if (line.begin(category, level, now, line.depth)) {
      text.storeExit(call, self, now - call.time, line);
      line.commit(category, level);
    }
  }
}
