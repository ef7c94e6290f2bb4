package dev.catwalk.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.agent.support.Demo;
import dev.catwalk.agent.support.GameProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Watches the system calls of a game while every command runs. */
class ConfinementIT {
  private static final Pattern CHANGES_A_FILE =
      Pattern.compile(
          "O_WRONLY|O_RDWR|O_CREAT| (creat|mkdir|rename|unlink|rmdir|link|symlink|mknod|truncate|f?chmod|f?chown|bind)(at2?)?\\(");
  private static final List<String> ESCAPES =
      List.of(
          "shot filename=../../../out",
          "shot filename=%s/out",
          "HighResShot 1 ../../../out",
          "bind Bat file=../../../out fields=outer",
          "bind Bat file=%s/out",
          "log ../../../out Verbose",
          "bugit ../../../out");

  @TempDir Path folder;

  @Test
  void noCommandOpensAPortOrWritesOutsideTheHome() throws IOException {
    Path trace = folder.resolve("trace");
    try (GameProcess game =
        Demo.with()
            .through(
                "strace",
                "-D",
                "-f",
                "--seccomp-bpf",
                "-e",
                "trace=%file,bind,connect,listen",
                "-o",
                trace.toString())
            .jvmArgs("-XX:-UsePerfData")
            .agent()
            .startAndAwait("ready")) {
      List<String> commands = new ArrayList<>(List.of("set Level spawnRate 2"));
      ESCAPES.forEach(escape -> commands.add(escape.replace("%s", folder.toString())));
      for (String name : Reference.commandNames(game)) {
        if (!name.equals("detach") && !name.startsWith("un")) {
          commands.add(name);
          commands.addAll(Reference.examples(game, name));
        }
      }
      for (String command : commands) {
        try {
          game.exec(command.startsWith("obj leaks") ? "obj leaks grace=0" : command);
        } catch (IllegalArgumentException | IllegalStateException refused) {
          // What a refused command did is in the trace as well.
        }
      }
      List.of("untrace all", "untrack all", "unbind all", "unframe all", "detach")
          .forEach(game::exec);

      List<String> calls = Files.readAllLines(trace);
      assertThat(calls).noneMatch(call -> call.contains("AF_INET"));
      assertThat(calls).filteredOn(call -> call.contains(" listen(")).hasSize(1);
      List<String> written =
          calls.stream()
              .filter(CHANGES_A_FILE.asPredicate())
              .flatMap(call -> Pattern.compile("\"([^\"]*)\"").matcher(call).results())
              .map(path -> game.folder().resolve(path.group(1)).normalize().toString())
              .toList();
      assertThat(String.join("\n", written))
          .contains(
              "Game.log",
              "Game.jsonl",
              "Objects0",
              "ScreenShot0",
              ".html",
              "Engine.ini",
              "Game.ini",
              "/socket");
      assertThat(written)
          .filteredOn(path -> !Path.of(path).startsWith(game.home()))
          .filteredOn(path -> !path.startsWith("/tmp/catwalk-" + game.pid() + "-"))
          .as("beside what the JVM itself writes at start")
          .isSubsetOf("/proc/self/coredump_filter");
    }
  }
}
