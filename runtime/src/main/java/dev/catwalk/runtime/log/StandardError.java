package dev.catwalk.runtime.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.base.Terminals;
import dev.catwalk.runtime.text.Utf8Buffer;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Copies Display and more severe lines to the process's standard error. It bypasses System.err,
 * which the game may have pointed at code of its own. The game's loggers print for themselves.
 */
public final class StandardError implements LineListener {
  private final OutputStream out = new FileOutputStream(FileDescriptor.err);
  private final Utf8Buffer pending = new Utf8Buffer();
  private @Nullable Boolean coloured;

  @Override
  public void onLine(Line line) {
    if (Verbosity.DISPLAY.admits(line.level) && !line.category.isGameLogger()) {
      boolean colour = line.level != Verbosity.DISPLAY && isColoured();
      if (colour) {
        pending.append((line.level == Verbosity.WARNING ? "\033[33m" : "\033[31m").getBytes(UTF_8));
      }
      pending.append(line.buffer, line.start, line.end);
      pending.append(((colour ? "\033[0m" : "") + System.lineSeparator()).getBytes(UTF_8));
    }
  }

  @Override
  public void flush() {
    try {
      if (pending.size() > 0) {
        pending.writeTo(out);
      }
    } catch (IOException closedByTheGame) {
      // The file has the same lines.
    } finally {
      pending.truncate(0);
    }
  }

  private boolean isColoured() {
    if (coloured == null) {
      coloured = Terminals.showsStandardError() && System.getenv("NO_COLOR") == null;
    }
    return coloured;
  }
}
