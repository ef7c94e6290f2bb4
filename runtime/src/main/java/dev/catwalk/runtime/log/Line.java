package dev.catwalk.runtime.log;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.text.Utf8Buffer;

/** A formatted line as the writer shows it to a listener. It is reused for the next one. */
public final class Line {
  public final Utf8Buffer buffer;
  public Category category;
  public Verbosity level = Verbosity.LOG;
  public String thread = "";
  public long nanoTime;
  public long epochMillis;
  public long frame;

  /** Where in the buffer the line starts, where its message does, and where both end. */
  public int start;

  public int messageStart;
  public int end;

  Line(Utf8Buffer buffer, Category category) {
    this.buffer = buffer;
    this.category = category;
  }

  public String message() {
    return buffer.text(messageStart, end);
  }
}
