package dev.catwalk.runtime.base;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;

/** Writes files that appear complete or not at all, and never replace another. */
public final class NewFiles {
  private NewFiles() {}

  /** Fills a file. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Writes to the first of {@code names(0)}, {@code names(1)}... that is free in the folder. */
  public static Path write(Path folder, IntFunction<String> names, Content content) {
    try {
      Files.createDirectories(folder);
      for (int attempt = 0; ; attempt++) {
        Path file = folder.resolve(names.apply(attempt));
        if (!Files.exists(file) && tryWrite(file, content)) {
          return file;
        }
      }
    } catch (IOException e) {
      throw new IllegalStateException(
          "Cannot write to " + folder + " (" + e + "). Make room there, or choose another home=.");
    }
  }

  /** The partial file reserves the name against other threads and processes. */
  private static boolean tryWrite(Path file, Content content) throws IOException {
    Path partial = file.resolveSibling("." + file.getFileName() + ".part");
    if (!partial.toFile().createNewFile()) {
      return false;
    }
    try {
      try (OutputStream out = new Interruptible(partial)) {
        if (Files.exists(file)) {
          return false;
        }
        content.writeTo(out);
      }
      Files.move(partial, file);
      return true;
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  /** Not a channel's stream: the first channel fixes the JVM's choice between IPv4 and IPv6. */
  private static final class Interruptible extends FileOutputStream {
    Interruptible(Path file) throws IOException {
      super(file.toFile());
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      if (Thread.currentThread().isInterrupted()) {
        throw new InterruptedIOException("Cancelled.");
      }
      super.write(bytes, offset, length);
    }
  }
}
