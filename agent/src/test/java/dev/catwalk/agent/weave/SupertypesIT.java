package dev.catwalk.agent.weave;

import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.agent.support.Jdks.Jdk;
import dev.catwalk.games.Modded;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** A class is judged before its supertypes load, and a mod may have changed those. */
class SupertypesIT {
  private static final String RULE = "exec=trace Cursed#accept";

  @TempDir Path mod;

  @BeforeEach
  void curseTheMonster() throws IOException {
    ClassNode monster = new ClassNode();
    new ClassReader(Modded.Monster.class.getName()).accept(monster, 0);
    monster.interfaces.add(Type.getInternalName(Modded.Cursed.class));
    ClassWriter writer = new ClassWriter(0);
    monster.accept(writer);
    Path file = mod.resolve(monster.name + ".class");
    Files.createDirectories(file.getParent());
    Files.write(file, writer.toByteArray());
  }

  @ParameterizedTest
  @MethodSource(Jdks.ALL)
  void theFirstCopyOnTheClassPathCountsFromTheFirstCall(Jdk jdk) {
    try (GameProcess game =
        GameProcess.ofMain(Modded.class.getName())
            .jdk(jdk)
            .classPath(mod)
            .classPath(GameProcess.TEST_CLASSES)
            .agent(RULE)
            .start()) {
      game.awaitLog("Ghoul.accept(turn=0)");
    }
  }

  @Test
  void aSupertypeThatItsLoaderAddsIsFoundOnceLoaded() {
    try (GameProcess game = GameProcess.of(Modded.class).args(mod.toString()).agent(RULE).start()) {
      game.awaitLog("Ghoul.accept(turn=");
    }
  }
}
