package dev.catwalk.agent.toolkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.ChildLoader;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** The games of src/toolkits, each compiled against the jars that the build copies for it. */
final class ToolkitGames {
  private static final Path TARGET = GameProcess.JAR.getParent();

  private ToolkitGames() {}

  static Path folder(String toolkit) {
    return TARGET.resolve("toolkits").resolve(toolkit);
  }

  /** The game and its toolkit live in a child class loader. */
  static GameBuilder of(String toolkit, String game) {
    List<String> path = new ArrayList<>();
    Stream.of(folder(toolkit).toFile().listFiles())
        .map(File::toString)
        .filter(name -> name.endsWith(".jar"))
        .forEach(path::add);
    String classes = folder(toolkit).resolve("classes").toString();
    path.add(classes);
    String source =
        TARGET.resolveSibling("src/toolkits/java/dev/catwalk/games/" + game + ".java").toString();
    String classPath = withTestClasses(path);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "--release",
                    "17",
                    "-cp",
                    classPath,
                    "-d",
                    classes,
                    source))
        .isZero();
    return inChildLoader(path, "dev.catwalk.games." + game);
  }

  static GameBuilder inChildLoader(List<String> path, String mainClass) {
    return GameProcess.of(ChildLoader.class).args(withTestClasses(path), mainClass);
  }

  static void assertDetachUnloadsCatwalk(GameProcess game) {
    assertThat(game.jcmd("GC.class_histogram")).contains("PrivateLoader");
    game.exec("detach");
    await().until(() -> !game.jcmd("GC.class_histogram").contains("PrivateLoader"));
  }

  private static String withTestClasses(List<String> path) {
    return String.join(File.pathSeparator, path)
        + File.pathSeparator
        + TARGET.resolve("test-classes");
  }
}
