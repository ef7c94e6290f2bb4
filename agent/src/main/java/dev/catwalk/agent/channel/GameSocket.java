package dev.catwalk.agent.channel;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.catwalk.runtime.base.Progress;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** The client's end of the socket. */
public final class GameSocket {
  private static final Duration KNOCK_PATIENCE = Duration.ofSeconds(4);
  private static final Duration POLL = Duration.ofMillis(1);

  private final SocketFolder folder;

  private GameSocket(SocketFolder folder) {
    this.folder = folder;
  }

  /** Empty unless Catwalk runs in that process now. Has it open its socket, if it has not yet. */
  public static Optional<GameSocket> find(ProcessHandle game) {
    long deadline = System.nanoTime() + KNOCK_PATIENCE.toNanos();
    List<SocketFolder> folders = foldersOf(game);
    if (!folders.isEmpty()) {
      requireUnixSockets();
    }
    do {
      for (SocketFolder folder : folders) {
        folder.knock();
        if (listens(folder)) {
          return Optional.of(new GameSocket(folder));
        }
      }
      folders.removeIf(folder -> !folder.isInUse());
      LockSupport.parkNanos(folders.isEmpty() ? 0 : POLL.toNanos());
    } while (!folders.isEmpty() && System.nanoTime() - deadline < 0);
    return Optional.empty();
  }

  /** Whether Catwalk runs in that process. The process notices nothing. */
  public static boolean isOffered(ProcessHandle game) {
    return foldersOf(game).stream().anyMatch(folder -> folder.isInUse() || listens(folder));
  }

  /** Removes what this user's games left behind when they crashed or were killed. */
  public static void removeStale() {
    for (SocketFolder folder : SocketFolder.allIn(SocketFolder.root())) {
      try {
        if (ProcessHandle.of(folder.pid()).isEmpty()
            && folder.isPrivateTo(ProcessHandle.current())
            && !listens(folder)) {
          folder.delete();
        }
      } catch (IOException e) {
        // Another client was first.
      }
    }
  }

  /**
   * Runs one command and waits for its answer.
   *
   * @throws IllegalArgumentException if the game refused the command as bad input
   * @throws IllegalStateException if it failed, or the game went away
   */
  public String exec(String command) {
    return exec(command, state -> {});
  }

  /** The same, and passes on the progress of a long command. */
  public String exec(String command, Consumer<Progress.State> onProgress) {
    if (command.getBytes(UTF_8).length > Frame.MAX_COMMAND_BYTES) {
      throw new IllegalArgumentException("A command may be 1 MB long at most.");
    }
    try (SocketChannel channel = SocketChannel.open(folder.address())) {
      new Frame(Frame.COMMAND, command).write(channel);
      while (true) {
        Frame reply = Frame.read(channel, Integer.MAX_VALUE);
        switch (reply.type()) {
          case Frame.ANSWER -> {
            return reply.text();
          }
          case Frame.BAD_INPUT -> throw new IllegalArgumentException(reply.text());
          case Frame.FAILURE -> throw new IllegalStateException(reply.text());
          case Frame.PROGRESS -> onProgress.accept(ProgressFrames.parse(reply));
          default -> {}
        }
      }
    } catch (IOException e) {
      throw new IllegalStateException(
          "Process " + folder.pid() + " exited, or Catwalk was detached, before it answered.", e);
    }
  }

  private static List<SocketFolder> foldersOf(ProcessHandle game) {
    List<SocketFolder> folders = new ArrayList<>();
    for (SocketFolder folder : SocketFolder.allIn(SocketFolder.rootOf(game))) {
      try {
        if (folder.pid() == game.pid() && folder.isPrivateTo(game)) {
          folders.add(folder);
        }
      } catch (IOException e) {
        // A detach removed it meanwhile.
      }
    }
    return folders;
  }

  private static void requireUnixSockets() {
    try {
      SocketChannel.open(StandardProtocolFamily.UNIX).close();
    } catch (UnsupportedOperationException | IOException e) {
      throw new IllegalStateException(
          "The game has Catwalk, but this system gives the client no Unix-domain socket ("
              + e.getMessage()
              + "). Use JConsole, or -javaagent with exec=.",
          e);
    }
  }

  private static boolean listens(SocketFolder folder) {
    try (SocketChannel probe = SocketChannel.open(folder.address())) {
      return probe.isConnected();
    } catch (UnsupportedOperationException | IOException e) {
      return false;
    }
  }
}
