package dev.catwalk.runtime.log;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.text.Utf8Buffer;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * {@code Game.log}, or {@code Game_2.log} while another process has that. The last run's file and a
 * file that has grown too large become backups.
 */
public final class LogFile implements LogOutput {
  public static final long MAX_BYTES = 256L << 20;

  private static final int MAX_PROCESSES = 1000;

  private final Path folder;
  private final String extension;
  private final long maxBytes;
  private volatile Path path;
  private volatile boolean tried;
  private volatile boolean unopened;
  private @Nullable NameClaim claim;
  private @Nullable OutputStream out;
  private long size;
  private volatile boolean endsInMidLine;

  public LogFile(Path folder, String extension, long maxBytes) {
    this.folder = folder;
    this.extension = extension;
    this.maxBytes = maxBytes;
    this.path = folder.resolve("Game" + extension);
  }

  Path folder() {
    return folder;
  }

  /** Which of the names it is, is settled once the writer has started. */
  public Path path() {
    for (int millis = 0; !tried && millis < 1000; millis++) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
    }
    return path;
  }

  /** Whether the file lacks the latest lines. */
  boolean isFailing() {
    return unopened || endsInMidLine;
  }

  @Override
  public void open() throws IOException {
    try {
      Files.createDirectories(folder);
      for (int number = 1; claim == null; number++) {
        if (number > MAX_PROCESSES) {
          throw new IOException(MAX_PROCESSES + " processes are logging to " + folder);
        }
        path = folder.resolve((number == 1 ? "Game" : "Game_" + number) + extension);
        claim = NameClaim.on(path);
      }
      LogBackups.setAside(path, extension);
      // Unlike a channel, a stream does not close when its thread is interrupted.
      out = new FileOutputStream(path.toFile(), true);
      size = 0;
      unopened = false;
    } catch (IOException e) {
      unopened = true;
      throw e;
    } finally {
      tried = true;
    }
  }

  @Override
  public void write(Utf8Buffer lines) throws IOException {
    if (out != null && size > 0 && size + lines.size() > maxBytes) {
      out.close();
      out = null;
    }
    if (out == null) {
      open();
    }
    OutputStream stream = requireNonNull(out);
    try {
      if (endsInMidLine) {
        stream.write('\n');
      }
      lines.writeTo(stream);
    } catch (IOException e) {
      // A full disk may have taken a part.
      endsInMidLine = true;
      throw new IOException(path + " (" + e.getMessage() + ")", e);
    }
    endsInMidLine = false;
    size += lines.size();
  }

  @Override
  public void close() throws IOException {
    try (NameClaim held = claim;
        OutputStream stream = out) {
      claim = null;
      out = null;
    }
  }
}
