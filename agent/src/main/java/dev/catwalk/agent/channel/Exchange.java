package dev.catwalk.agent.channel;

import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.base.Progress;
import dev.catwalk.runtime.base.Workers;
import java.io.IOException;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.function.UnaryOperator;

/** One client's command and its answer, on that client's own thread. */
final class Exchange {
  private static final long PROGRESS_MILLIS = 200;

  private Exchange() {}

  static void run(
      SocketChannel client, Workers workers, Progress progress, UnaryOperator<String> console) {
    try (client) {
      Frame request = Frame.read(client, Frame.MAX_COMMAND_BYTES);
      if (request.type() != Frame.COMMAND) {
        new Frame(Frame.FAILURE, "This game runs another version of Catwalk. Use its jar.")
            .write(client);
        return;
      }
      Frame reply;
      ProgressFrames frames = new ProgressFrames(client);
      try (Selector hangUp = Selector.open()) {
        client.configureBlocking(false).register(hangUp, SelectionKey.OP_READ);
        Thread command = Thread.currentThread();
        workers.start("command watch", () -> watch(hangUp, command, progress, frames));
        reply = answer(console, request.text());
      }
      // Writing with the interrupt flag set would close the channel instead.
      Thread.interrupted();
      frames.end();
      reply.write(client);
    } catch (IOException e) {
      // The client has gone, or only came to see whether we are here.
    }
  }

  private static Frame answer(UnaryOperator<String> console, String command) {
    try {
      return new Frame(Frame.ANSWER, console.apply(command));
    } catch (IllegalArgumentException e) {
      return new Frame(Frame.BAD_INPUT, Failures.explain(e));
    } catch (RuntimeException | Error e) {
      return new Frame(Frame.FAILURE, Failures.explain(e));
    }
  }

  /**
   * A client sends nothing after its command, so readable means gone. This selects because a detach
   * interrupts all our threads, and an interrupted read would close the channel under the answer.
   */
  private static void watch(
      Selector hangUp, Thread command, Progress progress, ProgressFrames frames) {
    try {
      while (!Thread.currentThread().isInterrupted()) {
        if (hangUp.select(PROGRESS_MILLIS) > 0) {
          command.interrupt();
          return;
        }
        frames.offer(progress.seenBy(command));
      }
    } catch (IOException e) {
      // The client has gone.
      command.interrupt();
    } catch (ClosedSelectorException e) {
      // The command has finished.
    }
  }
}
