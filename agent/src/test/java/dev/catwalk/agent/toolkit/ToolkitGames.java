package dev.catwalk.agent.toolkit;

import static dev.catwalk.agent.toolkit.Pictures.assertTestCard;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.GameBuilder;
import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.games.ChildLoader;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** The games of src/toolkits, each compiled against the jars that the build copies for it. */
final class ToolkitGames {
  private static final Path TARGET = GameProcess.JAR.getParent();

  private ToolkitGames() {}

  static Path folder(String toolkit) {
    return TARGET.resolve("toolkits").resolve(toolkit);
  }

  /** The game, its toolkit and the test dependencies with these prefixes live in a child loader. */
  static GameBuilder of(String toolkit, String game, String... libraries) {
    List<String> path = new ArrayList<>();
    Stream.of(libraries).map(GameBuilder::jarsNamed).forEach(path::addAll);
    Stream.of(folder(toolkit).toFile().listFiles())
        .map(File::toString)
        .filter(name -> name.endsWith(".jar"))
        .forEach(path::add);
    String classes = folder(toolkit).resolve("classes").toString();
    path.add(classes);
    String source =
        TARGET.resolveSibling("src/toolkits/java/dev/catwalk/games/" + game + ".java").toString();
    if (!new File(source).exists()) {
      return inChildLoader(path, "dev.catwalk.games." + game);
    }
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

  static void assertQuittingInASeriesLeavesWholeFiles(GameProcess game) {
    File folder = game.home().resolve("Saved/Screenshots").toFile();
    FutureTask<String> series = new FutureTask<>(() -> game.exec("shot frames=1000"));
    new Thread(series).start();
    await().until(() -> folder.isDirectory() && folder.list().length > 10);
    game.send("quit");
    assertThat(game.awaitExit()).isZero();
    assertThatThrownBy(series::get).hasCauseInstanceOf(RuntimeException.class);
    assertThat(List.of(folder.listFiles()))
        .allSatisfy(file -> assertThat(file.getName()).matches("ScreenShot\\d{5}\\.png"))
        .allSatisfy(file -> assertTestCard(file.toString()));
    assertThat(game.logLines()).noneMatch(line -> line.matches(".*LogCatwalk: (Error|Warning).*"));
  }

  private static String withTestClasses(List<String> path) {
    return String.join(File.pathSeparator, path)
        + File.pathSeparator
        + TARGET.resolve("test-classes");
  }
}
