package dev.catwalk.agent.hosts;

import static dev.catwalk.agent.support.Scripted.logOf;
import static dev.catwalk.agent.support.Scripted.step;
import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.agent.support.Jdks.Jdk;
import dev.catwalk.agent.support.ToolRun;
import dev.catwalk.games.hosts.Antique;
import dev.catwalk.games.hosts.Player;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/** Whatever made the class, it verifies and each call logs once. */
class ClassFilesIT {
  @TempDir Path folder;

  @ParameterizedTest(name = "version {0}, frames: {1}")
  @CsvSource({"46, false", "48, false", "50, false", "50, true"})
  void oldClassFiles(int version, boolean frames) throws IOException {
    ClassNode antique = new ClassNode();
    new ClassReader(Antique.class.getName()).accept(antique, frames ? 0 : ClassReader.SKIP_FRAMES);
    antique.version = version;
    if (!frames) {
      playThroughSubroutine(antique);
    }
    ClassWriter writer = new ClassWriter(0);
    antique.accept(writer);
    Path file = folder.resolve(antique.name + ".class");
    Files.createDirectories(file.getParent());
    Files.write(file, writer.toByteArray());

    assertThat(calls(player(Antique.class.getName()), "Antique", "5"))
        .containsExactly("Antique.play", "Antique.new", "Antique.sum");
  }

  @ParameterizedTest
  @MethodSource(Jdks.ALL)
  void theNewestClassFilesWithRecordsEnumsLambdasAndBridges(Jdk jdk) throws IOException {
    String early = jdk.version() < 25 ? "" : "if (size < 0) throw new Error(\"\" + new Object());";
    Files.writeString(
        folder.resolve("Modern.java"), source("Modern.java.txt").replace("/* prologue */", early));
    ToolRun.of(
            folder,
            List.of(jdk.tool("javac"), "-J-XX:TieredStopAtLevel=1", "-d", ".", "Modern.java"))
        .succeeded();
    assertThat(Files.readAllBytes(folder.resolve("modern/Modern.class"))[7])
        .isEqualTo((byte) (44 + jdk.version()));

    assertThat(calls(player("modern.Modern").jdk(jdk), "modern.*", "9"))
        .containsExactly(
            "Modern.play",
            "Point.new",
            "Point.x",
            "Modern.twice",
            "Modern.twice",
            "Modern$Suit$1.worth",
            "Box.new",
            "Crate.new",
            "Crate.get",
            "Shape.sides");
  }

  @Test
  void kotlinWithGenericsDefaultsAndSuspendFunctions() throws IOException {
    Files.writeString(folder.resolve("Patrol.kt"), source("Patrol.kt"));
    String library = GameBuilder.jarsNamed("kotlin-stdlib").get(0);
    ToolRun.of(
            folder,
            List.of(
                Jdks.current().tool("java"),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler",
                "-no-stdlib",
                "-no-reflect",
                "-cp",
                library,
                "-d",
                ".",
                "Patrol.kt"))
        .succeeded();

    assertThat(
            calls(
                player("patrol.PatrolKt").libraries("kotlin-stdlib"), "patrol.Guard", "[sword, 2]"))
        .containsExactly("Guard.new", "Guard.carry", "Guard.patrol", "Guard.rest", "Guard.rest");
  }

  private GameBuilder player(String game) {
    return GameProcess.ofMain(Player.class.getName())
        .classPath(folder)
        .classPath(GameProcess.TEST_CLASSES)
        .args(game);
  }

  /** The methods that the second play enters. Each must leave again, and the result must hold. */
  private static List<String> calls(GameBuilder builder, String classes, String result) {
    try (GameProcess game =
        builder
            .agent("exec=trace " + classes + "#*,exec=trace " + classes + "#new")
            .startAndAwait("ready")) {
      assertThat(step(game, "play")).isEqualTo(result);
      List<String> lines = logOf(game, "play");
      assertThat(game.exec("rules")).doesNotContain("Failed");
      List<String> entered =
          lines.stream()
              .filter(line -> line.matches("LogTrace: +> .*"))
              .map(line -> line.replaceFirst(".*? ([\\w$]+\\.\\w+)\\(.*", "$1"))
              .toList();
      assertThat(lines).hasSize(2 * entered.size());
      return entered;
    }
  }

  /** Old compilers made a subroutine of each finally block. */
  private static void playThroughSubroutine(ClassNode antique) {
    MethodNode play =
        antique.methods.stream()
            .filter(method -> method.name.equals("play"))
            .findFirst()
            .orElseThrow();
    LabelNode subroutine = new LabelNode();
    play.instructions.insert(new JumpInsnNode(Opcodes.JSR, subroutine));
    play.instructions.add(subroutine);
    play.visitVarInsn(Opcodes.ASTORE, 0);
    play.visitVarInsn(Opcodes.RET, 0);
    play.maxLocals = 1;
  }

  private static String source(String name) throws IOException {
    return Files.readString(GameProcess.TEST_CLASSES.resolve("sources").resolve(name));
  }
}
