package dev.catwalk.runtime.log;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.text.Utf8Buffer;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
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
  private @Nullable FileChannel lock;
  private @Nullable OutputStream out;
  private long size;
  private boolean endsInMidLine;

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

  @Override
  public void open() throws IOException {
    try {
      Files.createDirectories(folder);
      for (int number = 1; lock == null; number++) {
        if (number > MAX_PROCESSES) {
          throw new IOException(MAX_PROCESSES + " processes are logging to " + folder);
        }
        claim(number == 1 ? "Game" : "Game_" + number);
      }
      LogBackups.setAside(path, extension);
      // Unlike a channel, a stream does not close when its thread is interrupted.
      out = new FileOutputStream(path.toFile());
      size = 0;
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
    if (endsInMidLine) {
      stream.write('\n');
    }
    // Stays set if a full disk takes only a part.
    endsInMidLine = true;
    lines.writeTo(stream);
    endsInMidLine = false;
    size += lines.size();
  }

  @Override
  public void close() throws IOException {
    try (FileChannel held = lock;
        OutputStream stream = out) {
      lock = null;
      out = null;
    }
  }

  /** The lock has its own file, because reading a locked file would release the lock. */
  private void claim(String name) throws IOException {
    Path lockFile = folder.resolve("." + name + extension + ".lock");
    FileChannel channel =
        FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    try {
      if (channel.tryLock() != null) {
        lock = channel;
        path = folder.resolve(name + extension);
      }
    } finally {
      if (lock == null) {
        channel.close();
      }
    }
  }
}
