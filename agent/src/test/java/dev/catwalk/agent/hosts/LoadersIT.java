package dev.catwalk.agent.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.agent.support.Jdks.Jdk;
import dev.catwalk.games.hosts.Felix;
import dev.catwalk.games.hosts.Plugins;
import dev.catwalk.games.village.Village;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ModuleVisitor;
import org.objectweb.asm.Opcodes;

/** Hosts that hide the game from the class path. None needs a flag. */
class LoadersIT {
  @TempDir Path folder;

  @ParameterizedTest(name = "{0}, attached: {1}")
  @CsvSource({"isolated, false", "isolated, true", "child-first, false", "child-first, true"})
  void aLoaderWithItsOwnApiJarDeliversEvents(String kind, boolean attach) throws IOException {
    GameBuilder host =
        GameProcess.of(Plugins.class)
            .libraries("catwalk-api")
            .args(kind, Villages.jar(folder, "", Map.of()), Villages.API);
    try (GameProcess game = Villages.start(host, attach)) {
      Villages.assertAllWorks(game);
      assertThat(game.exec("log list").contains("LogHost")).isEqualTo(kind.equals("child-first"));
    }
  }

  @ParameterizedTest(name = "attached: {0}")
  @ValueSource(booleans = {false, true})
  void anOsgiBundleThatImportsNothingDeliversEvents(boolean attach) throws IOException {
    String manifest =
        "Bundle-ManifestVersion: 2\nBundle-SymbolicName: village\nBundle-ClassPath: .,api.jar\n";
    String bundle =
        Villages.jar(
            folder, manifest, Map.of("api.jar", Files.readAllBytes(Path.of(Villages.API))));
    GameBuilder host = GameProcess.of(Felix.class).libraries("org.apache.felix").args(bundle);
    try (GameProcess game = Villages.start(host, attach)) {
      Villages.assertAllWorks(game);
      game.exec("detach");
      Villages.assertPlaysOn(game);
    }
  }

  @ParameterizedTest
  @MethodSource(Jdks.ALL)
  void aModuleThatOpensNothingIsTracedAndReadWithoutAWarning(Jdk jdk) throws IOException {
    Path api = Files.copy(Path.of(Villages.API), folder.resolve("api.jar"));
    ClassWriter descriptor = new ClassWriter(0);
    descriptor.visit(Opcodes.V17, Opcodes.ACC_MODULE, "module-info", null, null, null);
    ModuleVisitor module = descriptor.visitModule("village", 0, null);
    module.visitRequire("java.base", Opcodes.ACC_MANDATED, null);
    module.visitRequire(
        ModuleFinder.of(api).findAll().iterator().next().descriptor().name(), 0, null);
    Villages.jar(folder, "", Map.of("module-info.class", descriptor.toByteArray()));
    for (boolean attach : new boolean[] {false, true}) {
      GameBuilder host =
          GameProcess.ofMain("--module=village/" + Village.class.getName())
              .jdk(jdk)
              .jvmArgs("-p", folder.toString());
      try (GameProcess game = Villages.start(host, attach)) {
        Villages.assertAllWorks(game);
        if (!attach) {
          assertThat(game.stderr()).isEmpty();
        }
      }
    }
  }
}
