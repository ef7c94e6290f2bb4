package dev.catwalk.agent.object;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Scripted;
import dev.catwalk.games.attic.Attic;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefsIT {
  private static GameProcess game;

  @BeforeAll
  static void start() {
    game = GameProcess.of(Attic.class).agent("exec=track Thing name=label").startAndAwait("ready");
    Scripted.step(game, "loadPlugin");
    Scripted.step(game, "makeLongChain");
  }

  @AfterAll
  static void stop() {
    game.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          InList       | static Attic.LIST -> ArrayList; [2]
          Nested       | static Attic.LIST -> ArrayList; [3] -> ArrayList; [0]
          InLinked     | static Attic.LINKED -> LinkedList; [3]
          InMap        | static Attic.MAP -> HashMap; ["boss\\n"]
          IsKey        | static Attic.MAP -> HashMap; {key}
          InConcurrent | static Attic.CONCURRENT -> ConcurrentHashMap; [42]
          InWeak       | static Attic.WEAK -> WeakHashMap; [a Rude]
          InIdentity   | static Attic.IDENTITY -> IdentityHashMap; [DAYS]
          InSet        | static Attic.SET -> HashSet; {element}
          InLocal      | thread "main" -> Thread; .threadLocals -> ThreadLocalMap; [Attic.LOCAL]
          InLambda     | static Attic.lambda -> lambda in Attic; .arg$1
          InPlugin     | static Attic.optional -> Plugin; .kept
          Far          | static Attic.links -> Link; .next x1000000
          InCache      | held by a soft reference
          BelowStack   | held by a local variable or native code -> OnStack; .part
          """)
  void aChainNamesEachFieldIndexAndKey(String name, String chain) {
    assertThat(game.exec("obj refs " + name).replace("\n  ", "; "))
        .isEqualTo(chain + " -> " + name);
    assertThat(game.stdout()).doesNotContain("toString ran");
  }

  @Test
  void leaksAreRefusedWhileNoRuleSaysWhatIsDestroyed() {
    assertThatThrownBy(() -> game.exec("obj leaks")).hasMessageContaining("destroyed=COND");
  }
}
