package dev.catwalk.runtime.config;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Notices when an ini file has been saved. It waits until the file has stopped changing. */
final class FileWatch implements Runnable {
  private static final long POLL_MILLIS = 200;

  private final Map<Path, String> read = new ConcurrentHashMap<>();
  private final Runnable onChange;

  FileWatch(Runnable onChange) {
    this.onChange = onChange;
  }

  /** Called just before the files are read. */
  void reading(List<Path> files) {
    files.forEach(file -> read.put(file, stamp(file)));
  }

  @Override
  public void run() {
    try {
      Map<Path, String> last = Map.of();
      while (true) {
        Thread.sleep(POLL_MILLIS);
        Map<Path, String> now = new HashMap<>();
        read.keySet().forEach(file -> now.put(file, stamp(file)));
        if (now.equals(last) && !now.equals(read)) {
          read.putAll(now);
          onChange.run();
        }
        last = now;
      }
    } catch (InterruptedException detached) {
      // The thread ends here.
    }
  }

  private static String stamp(Path file) {
    return file.toFile().lastModified() + " " + file.toFile().length();
  }
}
