package dev.catwalk.agent.channel;

import dev.catwalk.runtime.base.Progress;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import org.jspecify.annotations.Nullable;

/** Sends a command's progress without ever waiting for the client. */
final class ProgressFrames {
  private final SocketChannel client;
  private ByteBuffer unsent = ByteBuffer.allocate(0);
  private boolean ended;

  ProgressFrames(SocketChannel client) {
    this.client = client;
  }

  static Progress.State parse(Frame frame) {
    String[] parts = frame.text().split(" ", 3);
    return new Progress.State(parts[2], Long.parseLong(parts[0]), Long.parseLong(parts[1]));
  }

  /** While the channel is non-blocking. */
  synchronized void offer(Progress.@Nullable State state) throws IOException {
    if (!ended && state != null) {
      if (!unsent.hasRemaining()) {
        unsent =
            new Frame(Frame.PROGRESS, state.done() + " " + state.total() + " " + state.what())
                .whole();
      }
      client.write(unsent);
    }
  }

  /**
   * Makes the channel blocking, and completes a frame that was cut short, so that the answer can
   * follow.
   */
  synchronized void end() throws IOException {
    ended = true;
    client.configureBlocking(true);
    client.write(unsent);
  }
}
