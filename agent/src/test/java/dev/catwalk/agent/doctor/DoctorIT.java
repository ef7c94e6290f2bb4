package dev.catwalk.agent.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.agent.support.Jdks.Jdk;
import dev.catwalk.agent.support.ToolRun;
import dev.catwalk.games.idle.IdleGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DoctorIT {
  @TempDir Path folder;

  @Test
  void itExplainsAJavaWithoutInstrumentAndItsRemedyWorks() throws IOException {
    run("jlink --add-modules java.base --output game/lib/runtime");
    try (GameProcess game = on("game/lib/runtime").agent().start()) {
      assertThat(game.awaitExit()).isNotZero();
    }
    ToolRun lacking = doctor("game");
    assertThat(lacking.status()).isOne();
    assertThat(lacking.out()).containsPattern("java.instrument +MISSING").contains("cannot load");

    run(lacking.out().lines().filter(line -> line.contains("jlink")).findFirst().orElseThrow());
    assertThat(doctor("new-java").succeeded().out()).contains("can load").doesNotContain("MISSING");
    try (GameProcess game = on("new-java").agent().startAndAwait("ready")) {
      assertThat(game.exec("status")).contains("Health:   ok");
    }

    Files.delete(folder.resolve("new-java/release"));
    Files.delete(folder.resolve("new-java/lib/libawt.so"));
    assertThat(doctor("new-java").succeeded().out())
        .contains("unknown version")
        .containsPattern("java.desktop +MISSING");
  }

  @Test
  void itReadsTheLayoutsOfWindowsAndOfJava8AndRefusesOtherFolders() throws IOException {
    for (String file :
        List.of(
            "win/jre/lib/modules",
            "win/jre/bin/instrument.dll",
            "old/lib/rt.jar",
            "none/game.jar")) {
      Files.createDirectories(folder.resolve(file).getParent());
      Files.createFile(folder.resolve(file));
    }
    assertThat(doctor("win").succeeded().out()).containsPattern("java.instrument +yes");
    assertThat(doctor("old").out()).contains("Java 8", "needs Java 17");
    assertThat(doctor("none").err()).contains("No Java is bundled");
    assertThat(doctor("absent").status()).isEqualTo(2);
  }

  private GameBuilder on(String runtime) {
    return GameProcess.of(IdleGame.class)
        .jdk(new Jdk(Jdks.current().version(), folder.resolve(runtime)));
  }

  private ToolRun doctor(String game) {
    return ToolRun.client(Jdks.current(), folder, "doctor", game);
  }

  private void run(String line) {
    List<String> command = new ArrayList<>(List.of(line.strip().split(" ", -1)));
    command.set(0, Jdks.current().tool(command.get(0)));
    command.add("-J-XX:TieredStopAtLevel=1");
    ToolRun.of(folder, command).succeeded();
  }
}
