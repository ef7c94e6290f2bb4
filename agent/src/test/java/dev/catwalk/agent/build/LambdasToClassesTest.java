package dev.catwalk.agent.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class LambdasToClassesTest {
  @Test
  void everyFormOfLambdaAnswersAsItDidAndNoneIsGenerated() throws Exception {
    List<byte[]> files = new ArrayList<>();
    for (Class<?> type : Lambdas.class.getNestMembers()) {
      try (InputStream in =
          type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
        files.add(in.readAllBytes());
      }
    }
    Map<String, byte[]> converted = LambdasToClasses.convert(files);
    ClassLoader loader =
        new ClassLoader(null) {
          @Override
          protected Class<?> findClass(String name) {
            byte[] bytes = converted.get(name.replace('.', '/'));
            return defineClass(name, bytes, 0, bytes.length);
          }
        };

    Supplier<?> lambdas =
        (Supplier<?>) loader.loadClass(Lambdas.class.getName()).getConstructor().newInstance();

    assertThat(lambdas.get()).isEqualTo(new Lambdas().get());
    assertThat(converted.values())
        .noneMatch(file -> new String(file, UTF_8).contains("LambdaMetafactory"));
  }
}
