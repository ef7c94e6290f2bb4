package dev.catwalk.runtime.base;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.catwalk.runtime.text.Plural;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import org.junit.jupiter.api.Test;

class PerClassTest {
  @Test
  void eachClassKeepsItsValueWhileTheTableGrows() {
    PerClass<StringBuilder> values =
        new PerClass<>(new Cells(), type -> new StringBuilder(type.getName()));
    List<Class<?>> types =
        List.of(
            String.class,
            List.class,
            int[].class,
            Thread.class,
            Cells.class,
            Long.class,
            getClass());
    List<StringBuilder> first = types.stream().map(values::get).toList();
    for (int round = 0; round < 20; round++) {
      for (int i = 0; i < types.size(); i++) {
        assertThat(values.get(types.get(i)))
            .isSameAs(first.get(i))
            .hasToString(types.get(i).getName());
      }
    }
  }

  @Test
  void closingLeavesNoCellWithTheClass() {
    Cells cells = new Cells();
    ClassValue<Object[]> values =
        new ClassValue<>() {
          @Override
          protected Object[] computeValue(Class<?> type) {
            return cells.hold("value", this, type);
          }
        };
    Object[] before = values.get(String.class);
    cells.close();
    assertThat(values.get(String.class)).isNotSameAs(before);
  }

  @Test
  void aPluginsClassCanStillBeUnloaded() throws Exception {
    PerClass<Class<?>> values = new PerClass<>(new Cells(), type -> type);
    WeakReference<Class<?>> plugin = new WeakReference<>(values.get(copyOf(Plural.class)));
    await()
        .until(
            () -> {
              System.gc();
              return plugin.refersTo(null);
            });
    assertThat(values.get(String.class)).isEqualTo(String.class);
  }

  @SuppressWarnings("BanClassLoader")
  private static Class<?> copyOf(Class<?> type) throws Exception {
    URL[] path = {type.getProtectionDomain().getCodeSource().getLocation()};
    try (URLClassLoader loader = new URLClassLoader(path, null)) {
      return loader.loadClass(type.getName());
    }
  }
}
