package dev.catwalk.runtime.object;

import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.member.ClassFiles;
import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.member.Members;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RelationsTest {
  private final Cells cells = new Cells();
  private final Registry registry = new Registry(new TrackedClasses(cells));
  private final Relations relations = new Relations(registry);

  /** Its getter stands in for another thread that gets in while a rule is being read. */
  static final class Chest {
    Runnable whileRead = () -> {};

    String label() {
      whileRead.run();
      return "Ruled";
    }
  }

  @Test
  void whatTheApiSaysWhileARuleIsBeingReadStillWins() {
    trackChests();
    Chest chest = new Chest();
    TrackedObject entry = registry.meet(chest);
    chest.whileRead = () -> relations.give(entry, "Loot", null, 0);

    assertThat(relations.nameOf(chest)).isEqualTo("Loot");
  }

  @Test
  void aClassDefaultHasItsNameAsSoonAsItCanBeSeen() {
    TrackedClass type = new TrackedClass(Chest.class, "Chest", new long[1]);
    TrackedObject entry =
        new IndexTable(10).add(Chest.class, type, null, TrackedObject.CLASS_DEFAULT);

    assertThat(entry.name()).isEqualTo("Default__Chest");
  }

  private void trackChests() {
    ClassFiles none =
        (ClassFiles)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {ClassFiles.class},
                (proxy, method, arguments) -> null);
    Members members = new Members(cells, new Layouts(cells, none), none, type -> {});
    registry
        .classes()
        .add(
            type -> 0,
            new Tracking(
                members.parse("label()"), List.of(), List.of(), Map.of(), null, Map.of(), null));
  }
}
