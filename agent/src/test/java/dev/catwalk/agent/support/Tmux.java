package dev.catwalk.agent.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A real terminal, on a tmux server of its own. */
public final class Tmux implements AutoCloseable {
  private final Path folder;
  private final String socket = "tmux-" + System.nanoTime();

  /** Runs a shell command, and then shows "exit status N". */
  public Tmux(Path folder, String command) {
    this.folder = folder;
    tmux("new-session", "-d", "-x", "160", "-y", "200", command + "; echo exit status $?; cat");
  }

  /** Text, or the names of keys such as Tab, Enter and C-c. */
  public void press(String... keys) {
    tmux(Stream.concat(Stream.of("send-keys"), Stream.of(keys)).toArray(String[]::new));
  }

  public String screen() {
    return tmux("capture-pane", "-p").strip();
  }

  public String screenWithColours() {
    return tmux("capture-pane", "-p", "-e");
  }

  public void awaitScreen(String regex) {
    await()
        .atMost(GameProcess.PATIENCE)
        .untilAsserted(() -> assertThat(screen()).containsPattern(regex));
  }

  @Override
  public void close() {
    tmux("kill-server");
  }

  private String tmux(String... arguments) {
    List<String> command = new ArrayList<>(List.of("tmux", "-S", socket, "-f", "/dev/null"));
    command.addAll(List.of(arguments));
    return ToolRun.of(folder, command).succeeded().out();
  }
}
