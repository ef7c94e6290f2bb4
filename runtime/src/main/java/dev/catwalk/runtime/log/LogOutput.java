package dev.catwalk.runtime.log;

import dev.catwalk.runtime.text.Utf8Buffer;
import java.io.IOException;

/** Where the formatted text goes. Only the writer's thread writes. */
public interface LogOutput extends AutoCloseable {
  void open() throws IOException;

  /** Takes whole lines. */
  void write(Utf8Buffer lines) throws IOException;

  @Override
  void close() throws IOException;
}
