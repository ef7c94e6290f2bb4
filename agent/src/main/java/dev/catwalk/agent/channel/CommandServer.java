package dev.catwalk.agent.channel;

import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.base.Progress;
import dev.catwalk.runtime.base.Workers;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The game's end of the socket. Each client gets a thread, so a slow command holds up no other. */
public final class CommandServer implements AutoCloseable, Runnable {
  private static final long RETRY_MILLIS = 500;
  private static final long MAX_POLL_MILLIS = 50;

  private final Workers workers;
  private final Health health;
  private final Progress progress;
  private final UnaryOperator<String> console;
  private final Map<Thread, SocketChannel> clients = new HashMap<>();
  private @Nullable SocketFolder folder;
  private @Nullable ServerSocketChannel listener;
  private boolean closed;

  private CommandServer(
      Workers workers, Health health, Progress progress, UnaryOperator<String> console) {
    this.workers = workers;
    this.health = health;
    this.progress = progress;
    this.console = console;
  }

  /**
   * Returns at once. The socket opens when a client first knocks, because opening it starts the
   * JDK's networking, whose properties the game may not have set yet.
   *
   * @param console answers a command, or throws IllegalArgumentException for bad input and anything
   *     else for a failure. It is interrupted when its client hangs up.
   */
  public static CommandServer start(
      Workers workers, Health health, Progress progress, UnaryOperator<String> console) {
    CommandServer server = new CommandServer(workers, health, progress, console);

    workers.start("socket", server);
    return server;
  }

  /** The listening thread. */
  @Override
  public void run() {
    try {
      ServerSocketChannel bound = awaitKnock() ? bind() : null;
      while (bound != null && bound.isOpen()) {
        accept(bound);
      }
    } catch (ClosedChannelException | InterruptedException e) {
      // Detached, or the game is exiting.
    } catch (IOException e) {
      health.report("The client cannot reach this game: no socket in " + SocketFolder.root(), e);
    }
  }

  /** A command that calls this keeps its own connection, so its answer still arrives. */
  @Override
  public synchronized void close() {
    closed = true;
    try {
      if (listener != null) {
        listener.close();
      }
      if (folder != null) {
        folder.delete();
      }
      for (Map.Entry<Thread, SocketChannel> client : clients.entrySet()) {
        if (!client.getKey().equals(Thread.currentThread())) {
          client.getKey().interrupt();
          client.getValue().close();
        }
      }
    } catch (IOException e) {
      health.report("Could not remove the client's socket", e);
    }
    // A second close, from another thread, must not cut off the answer either.
    clients.clear();
  }

  private boolean awaitKnock() throws IOException, InterruptedException {
    SocketFolder made = makeFolder();
    // Quickly at first, since a client that has just attached is waiting.
    for (long polls = 0; made != null && !made.wasKnockedAt(); polls++) {
      Thread.sleep(Math.min(1 + polls / 20, MAX_POLL_MILLIS));
    }
    return made != null;
  }

  private synchronized @Nullable SocketFolder makeFolder() throws IOException {
    if (!closed) {
      folder = SocketFolder.create();
    }
    return folder;
  }

  private synchronized @Nullable ServerSocketChannel bind() throws IOException {
    if (closed || folder == null) {
      return null;
    }
    listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
    return listener.bind(folder.address());
  }

  private void accept(ServerSocketChannel bound)
      throws ClosedChannelException, InterruptedException {
    try {
      serve(bound.accept());
    } catch (ClosedChannelException e) {
      throw e;
    } catch (IOException e) {
      // Out of file descriptors, most likely, which may pass.
      health.report("Could not accept a client", e);
      Thread.sleep(RETRY_MILLIS);
    }
  }

  private synchronized void serve(SocketChannel client) throws IOException {
    if (closed) {
      client.close();
      return;
    }
    Runnable exchange =
        () -> {
          try {
            Exchange.run(client, workers, progress, console);
          } finally {
            forget(Thread.currentThread());
          }
        };
    clients.put(workers.start("command", exchange), client);
  }

  private synchronized void forget(Thread thread) {
    clients.remove(thread);
  }
}
