package dev.catwalk.runtime.log;

/** Sees each line on the writer's thread, beside the log file. */
public interface LineListener {
  void onLine(Line line);

  /** The writer has caught up, or has written a large batch. */
  default void flush() {}
}
