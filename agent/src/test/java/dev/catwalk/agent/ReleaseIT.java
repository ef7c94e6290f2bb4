package dev.catwalk.agent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.catwalk.agent.support.Demo;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.LoopbackJmx;
import dev.catwalk.agent.support.ToolRun;
import dev.catwalk.runtime.base.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uses the release archive as it is unpacked, outside the checkout. */
class ReleaseIT {
  @TempDir static Path folder;
  private static Path release;

  @BeforeAll
  static void unpack() {
    String name = "catwalk-" + Resources.version();
    ToolRun.of(
            folder,
            List.of(
                "unzip",
                "-q",
                "" + GameProcess.JAR.resolveSibling(name + ".zip"),
                "-d",
                "my tools"))
        .succeeded();
    release = folder.resolve("my tools").resolve(name);
  }

  @Test
  void aLinkToTheLauncherRunsTheMainJob() throws IOException {
    Files.createSymbolicLink(
        folder.resolve("catwalk"), folder.relativize(release.resolve("catwalk")));
    try (GameProcess game = Demo.with().startAndAwait("ready")) {
      assertThat(Path.of(exec(game, "obj dumpall")))
          .content()
          .contains("<Hero>, Hero_0, ->(Level_0)");
      assertThat(Path.of(exec(game, "shot"))).isNotEmptyFile();
      exec(game, "log LogAI Verbose");
      game.awaitLog("LogAI: Verbose");
    }
  }

  @Test
  void itHoldsTheApiTheWindowsLauncherAndALicenceForEachLibrary() throws IOException {
    assertThat(release.resolve("catwalk.bat")).content().startsWith("@echo off\r\n");
    try (ZipFile api = new ZipFile(release.resolve("catwalk-api.jar").toFile());
        ZipFile jar = new ZipFile(release.resolve("catwalk.jar").toFile())) {
      assertThat(api.getEntry("dev/catwalk/api/LogCategory.class")).isNotNull();
      Map<String, String> licences =
          Map.of(
              "org/objectweb/asm/", "asm/LICENSE.txt",
              "org/jline/", "jline/LICENSE.txt",
              "com/fasterxml/jackson/core/", "jackson-core/LICENSE");
      licences
          .values()
          .forEach(file -> assertThat(release.resolve("licenses/" + file)).isNotEmptyFile());
      assertThat(jar.stream().map(entry -> entry.getName()))
          .filteredOn(
              name -> name.contains(".class") && !name.matches(".*(dev/catwalk|CatwalkBridge).*"))
          .isNotEmpty()
          .allMatch(name -> licences.keySet().stream().anyMatch(name::contains));
    }
  }

  @Test
  void theRealExporterServesEveryRuleOfThePrometheusFile() throws Exception {
    Path rules = release.resolve("prometheus.yaml");
    String address = "127.0.0.1:" + LoopbackJmx.freePort();
    Path exporter = GameProcess.JAR.resolveSibling("prometheus/jmx_prometheus_javaagent.jar");
    try (GameProcess game =
        Demo.with()
            .agent()
            .jvmArgs("-javaagent:" + exporter + "=" + address + ":" + rules)
            .startAndAwait("ready")) {
      game.exec("trace World#tick category=LogTicks");
      game.exec("shot");
      game.awaitLog("World.tick");
      String page;
      try (InputStream in = URI.create("http://" + address + "/metrics").toURL().openStream()) {
        page = new String(in.readAllBytes(), UTF_8);
      }
      assertThat(Pattern.compile("name: (\\w+)").matcher(Files.readString(rules)).results())
          .isNotEmpty()
          .allSatisfy(name -> assertThat(page).containsPattern("\n" + name.group(1) + "[ {]"));
      assertThat(page)
          .contains(
              "\ncatwalk_screenshots_total 1.0",
              "{percentile=\"99\"}",
              "{category=\"LogTicks\"}",
              "jmx_scrape_error 0.0")
          .containsPattern("phase=\"Tick\"} [1-9]")
          .doesNotContain("cloakColor");
    }
  }

  private static String exec(GameProcess game, String command) {
    return ToolRun.of(folder, List.of("./catwalk", "exec", "" + game.pid(), command))
        .succeeded()
        .out()
        .strip();
  }
}
