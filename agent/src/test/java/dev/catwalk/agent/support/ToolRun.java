package dev.catwalk.agent.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.agent.support.Jdks.Jdk;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** How a short-lived program ended, such as the client or jcmd. */
public record ToolRun(int status, String out, String err) {
  /** Runs the shipped jar as the client. */
  public static ToolRun client(Jdk jdk, Path folder, String... arguments) {
    return client(jdk, List.of(), folder, arguments);
  }

  public static ToolRun client(Jdk jdk, List<String> jvmFlags, Path folder, String... arguments) {
    List<String> command = new ArrayList<>(List.of(jdk.tool("java")));
    command.addAll(jvmFlags);
    command.addAll(List.of("-jar", GameProcess.JAR.toString()));
    command.addAll(List.of(arguments));
    return of(folder, command);
  }

  public static ToolRun of(Path folder, List<String> command) {
    return Io.get(
        () -> {
          Path out = Files.createTempFile("tool", ".out");
          Path err = Files.createTempFile("tool", ".err");
          Process process =
              GameBuilder.process(command, folder)
                  .redirectOutput(out.toFile())
                  .redirectError(err.toFile())
                  .start();
          try {
            boolean ended = process.waitFor(GameProcess.PATIENCE.toSeconds(), TimeUnit.SECONDS);
            assertThat(ended)
                .as("%s ended; it printed: %s%s", command, read(out), read(err))
                .isTrue();
            return new ToolRun(process.exitValue(), read(out), read(err));
          } finally {
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
          }
        });
  }

  /** Fails the test unless the status is 0. */
  public ToolRun succeeded() {
    assertThat(status).as("exit status of %s", this).isZero();
    return this;
  }

  /** Tolerates a character that is still being written. */
  static String read(Path file) {
    return Io.get(() -> new String(Files.readAllBytes(file), UTF_8));
  }
}
