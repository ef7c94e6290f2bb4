package dev.catwalk.runtime.screenshot;

import dev.catwalk.runtime.base.Promise;
import java.nio.file.Path;
import java.util.List;

/** One caller's wish for consecutive frames, a file for each. */
final class Request {
  final Promise<List<Path>> done = new Promise<>();
  final FileNames names;

  /** Guarded by the shutter. */
  int exposed;

  private final Path[] files;
  private int saved;

  Request(FileNames names, int frames) {
    this.names = names;
    this.files = new Path[frames];
  }

  int frames() {
    return files.length;
  }

  synchronized void saved(int frame, Path file) {
    files[frame] = file;
    if (++saved == files.length) {
      done.complete(List.of(files));
    }
  }

  void fail(String why) {
    done.completeExceptionally(new IllegalStateException(why));
  }
}
