package dev.catwalk.agent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.Demo;
import dev.catwalk.agent.support.GameProcess;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;

class ReferenceIT {
  @Test
  void theReferenceIsWhatTheJarSays() throws Exception {
    Path file = GameProcess.JAR.resolveSibling("../../docs/reference.md");
    try (GameProcess demo = Demo.with().agent().startAndAwait("ready")) {
      await()
          .atMost(Duration.ofSeconds(60))
          .until(() -> demo.jmx().isRegistered(new ObjectName("catwalk:type=Config,class=Hero")));
      String page = Reference.page(demo);
      if (Boolean.getBoolean("reference.refresh")) {
        Files.writeString(file, page);
      }
      assertThat(file)
          .as("The page's top says how to refresh it")
          .usingCharset(UTF_8)
          .hasContent(page);
    }
  }
}
