package dev.catwalk.agent.channel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.awaitility.Awaitility.await;

import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.base.Progress;
import dev.catwalk.runtime.base.Workers;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class CommandServerTest {
  private final ProcessHandle self = ProcessHandle.current();
  private final Health health = new Health();
  private final Workers workers = new Workers(health);
  private final CountDownLatch hanging = new CountDownLatch(1);
  private final CountDownLatch interrupted = new CountDownLatch(1);
  private CommandServer server;
  private GameSocket socket;
  private SocketFolder folder;

  @BeforeEach
  void start() {
    server = CommandServer.start(workers, health, new Progress(), this::console);
    socket = await().until(() -> GameSocket.find(self), Optional::isPresent).orElseThrow();
    folder = ownFolders().get(0);
  }

  @AfterEach
  void leavesNothingBehind() {
    server.close();
    workers.close();
    assertThat(ownFolders()).isEmpty();
    assertThat(health.problems()).isEmpty();
  }

  @Test
  void aLongAnswerArrivesWhole() {
    String text = "héros 🐈\n".repeat(50_000);
    assertThat(socket.exec(text)).isEqualTo(text);
  }

  @Test
  void badInputAndFailuresKeepTheirKindAndMessage() {
    assertThatIllegalArgumentException().isThrownBy(() -> socket.exec("bad")).withMessage("Typo");
    assertThatIllegalStateException()
        .isThrownBy(() -> socket.exec("crash"))
        .withMessageContaining("StackOverflowError");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> socket.exec("x".repeat(2 << 20)))
        .withMessageContaining("1 MB");
  }

  @Test
  void aSlowCommandBlocksNoOtherAndIsInterruptedWhenItsClientHangsUp() throws Exception {
    try (SocketChannel client = SocketChannel.open(folder.address())) {
      new Frame(Frame.COMMAND, "hang").write(client);
      hanging.await();
      assertThat(socket.exec("hello")).isEqualTo("hello");
      assertThat(interrupted.getCount()).isOne();
    }
    interrupted.await();
  }

  @Test
  void aCommandThatClosesEverythingStillAnswers() {
    assertThat(socket.exec("detach")).isEqualTo("detach");
    assertThat(GameSocket.find(self)).isEmpty();
  }

  @Test
  void aFolderThatOthersCanEnterIsNotTrusted() throws IOException {
    assertThat(Files.getPosixFilePermissions(folder.path()))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    Files.setPosixFilePermissions(folder.path(), PosixFilePermissions.fromString("rwxr-x---"));
    assertThat(GameSocket.find(self)).isEmpty();
  }

  @Test
  void aLinkIsNotTrusted(@TempDir Path elsewhere) throws IOException {
    SocketFolder link =
        new SocketFolder(
            Files.createSymbolicLink(elsewhere.resolve("link"), folder.path()), self.pid());
    assertThat(folder.isPrivateTo(self)).isTrue();
    assertThat(link.isPrivateTo(self)).isFalse();
  }

  @Test
  void theSocketOfAnEarlierProcessWithThisPidIsPassedOver() throws IOException {
    Path old = SocketFolder.root().resolve("catwalk-" + self.pid() + "-1");
    Files.createDirectory(
        old, PosixFilePermissions.asFileAttribute(Files.getPosixFilePermissions(folder.path())));
    SocketFolder stale = new SocketFolder(old, self.pid());
    try {
      ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(stale.address()).close();
      assertThat(GameSocket.find(self).orElseThrow().exec("hello")).isEqualTo("hello");
      server.close();
      assertThat(GameSocket.find(self)).isEmpty();
      assertThat(GameSocket.isOffered(self)).isFalse();
    } finally {
      stale.delete();
    }
  }

  private List<SocketFolder> ownFolders() {
    return SocketFolder.allIn(SocketFolder.root()).stream()
        .filter(found -> found.pid() == self.pid())
        .toList();
  }

  private String console(String command) {
    switch (command) {
      case "bad" -> throw new IllegalArgumentException("Typo");
      case "crash" -> throw new StackOverflowError();
      case "detach" -> {
        server.close();
        workers.close();
      }
      case "hang" -> {
        try {
          hanging.countDown();
          new CountDownLatch(1).await();
        } catch (InterruptedException e) {
          interrupted.countDown();
        }
      }
      default -> {}
    }
    return command;
  }
}
