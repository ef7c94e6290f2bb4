package dev.catwalk.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.catwalk.agent.support.GameProcess;
import dev.catwalk.agent.support.Jdks;
import dev.catwalk.agent.support.Jdks.Jdk;
import dev.catwalk.agent.support.PlainJmxClient;
import dev.catwalk.games.SwingGame;
import dev.catwalk.games.idle.IdleGame;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.management.Attribute;
import javax.management.MBeanAttributeInfo;
import javax.management.MBeanFeatureInfo;
import javax.management.MBeanInfo;
import javax.management.MBeanOperationInfo;
import javax.management.MBeanParameterInfo;
import javax.management.Notification;
import javax.management.ObjectName;
import javax.management.RuntimeMBeanException;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The MBeans as JConsole meets them, through a remote connection. */
class MBeansIT {
  private static final List<String> TYPES =
      List.of("Console", "Agent", "Log", "Objects", "Frames", "Screenshots");

  /** What JConsole can fill in. */
  private static final Set<String> INPUTS = Set.of("java.lang.String", "int", "long", "boolean");

  private static GameProcess game;

  @BeforeAll
  static void start() {
    game = GameProcess.of(SwingGame.class).agent().startAndAwait("ready");
    awaitBeans(game);
  }

  @AfterAll
  static void stop() {
    game.close();
  }

  @Test
  void everyPartIsNamedDescribedAndOfAJdkType() throws Exception {
    for (ObjectName name : names(game)) {
      MBeanInfo info = game.jmx().getMBeanInfo(name);
      List<MBeanFeatureInfo> parts = new ArrayList<>(List.of(info.getNotifications()));
      for (MBeanAttributeInfo attribute : info.getAttributes()) {
        parts.add(attribute);
        assertJdkType(attribute.getType());
        assertJdkType(game.jmx().getAttribute(name, attribute.getName()).getClass().getName());
      }
      for (MBeanOperationInfo operation : info.getOperations()) {
        parts.add(operation);
        assertJdkType(operation.getReturnType());
        for (MBeanParameterInfo parameter : operation.getSignature()) {
          parts.add(parameter);
          assertThat(parameter.getType()).isIn(INPUTS);
        }
      }
      assertThat(game.jmx().isInstanceOf(name, "javax.management.NotificationBroadcaster"))
          .as("JConsole shows a Notifications node for %s", name)
          .isEqualTo(info.getNotifications().length > 0);
      assertThat(info.getDescription()).as("%s", name).contains(" ");
      assertThat(parts)
          .isNotEmpty()
          .allSatisfy(
              part -> {
                assertThat(part.getName()).isNotBlank().doesNotMatch("(p|arg)\\d+");
                assertThat(part.getDescription()).isNotBlank().isNotEqualTo(part.getName());
              });
    }
  }

  @Test
  void theWordStringCountsAsNotGiven() throws Exception {
    assertThat(invoke("Console", "exec", "String")).isEqualTo(game.exec("help"));
    assertThat((String[]) invoke("Log", "list", "String"))
        .anyMatch(line -> line.contains("LogLifecycle"));
    invoke("Agent", "track", "SwingGame", "String");
    assertThat(game.exec("rules")).contains("SwingGame").doesNotContain("String");
    assertRefused(() -> invoke("Agent", "trace", "String", "String"), "Fill in 'method'");
  }

  @Test
  void anErrorIsAJdkExceptionThatNamesItsCause() {
    assertRefused(() -> invoke("Console", "exec", "frobnicate"), "frobnicate");
    assertRefused(() -> invoke("Log", "setVerbosity", "LogLifecycle", "Loud"), "Loud");
    assertRefused(
        () ->
            game.jmx()
                .setAttribute(bean("Log,category=LogLifecycle"), new Attribute("Verbosity", "Up")),
        "Up");
  }

  @Test
  void theOperationAndTheAttributeSetTheSameLevel() throws Exception {
    ObjectName category = bean("Log,category=LogLifecycle");
    invoke("Log", "setVerbosity", "LogLifecycle", "Warning");
    assertThat(game.jmx().getAttribute(category, "Verbosity")).isEqualTo("Warning");

    PlainJmxClient.set(game, "type=Log,category=LogLifecycle", "Verbosity", "veryverbose");
    assertThat(game.exec("log list LogLifecycle")).containsPattern("LogLifecycle +VeryVerbose");
  }

  @Test
  void aScreenshotIsAnnouncedWithItsPath() throws Exception {
    CompletableFuture<Notification> heard = new CompletableFuture<>();
    game.jmx()
        .addNotificationListener(
            bean("Screenshots"), (news, handback) -> heard.complete(news), null, null);

    String file = PlainJmxClient.invoke(game, "type=Screenshots", "takeScreenshot");

    Notification notification = heard.get(60, TimeUnit.SECONDS);
    assertThat(notification.getType()).isEqualTo("catwalk.screenshot");
    assertThat(notification.getSource()).isEqualTo(bean("Screenshots"));
    assertThat(notification.getMessage()).isEqualTo(file);
    assertThat(Path.of(file)).isNotEmptyFile();
  }

  @ParameterizedTest
  @MethodSource(Jdks.ALL)
  void theyAppearWhetherTheServerIsMadeAfterOrBeforeTheAttachAndGoAtDetach(Jdk jdk) {
    try (GameProcess idle = GameProcess.of(IdleGame.class).jdk(jdk).startAndAwait("ready")) {
      // The first round's connection makes the server, so the second round finds it there.
      for (int round = 0; round < 2; round++) {
        idle.attach();
        if (round == 0) {
          assertThat(idle.jcmd("GC.class_histogram")).doesNotContain("JmxMBeanServer");
        }
        awaitBeans(idle);
        idle.client("detach", Long.toString(idle.pid())).succeeded();
        await().untilAsserted(() -> assertThat(names(idle)).isEmpty());
      }
    }
  }

  private static void awaitBeans(GameProcess process) {
    process.jmx();
    await()
        .untilAsserted(
            () ->
                assertThat(names(process))
                    .contains(bean("Log,category=LogLifecycle"))
                    .extracting(name -> name.getKeyProperty("type"))
                    .containsAll(TYPES));
  }

  private static void assertJdkType(String name) {
    assertThat(name).matches("[a-z]+|(\\[L)?javax?\\..*");
  }

  private static void assertRefused(ThrowingCallable call, String words) {
    assertThatThrownBy(call)
        .isInstanceOf(RuntimeMBeanException.class)
        .cause()
        .isExactlyInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(words)
        .hasNoCause();
  }

  private static Set<ObjectName> names(GameProcess process) throws Exception {
    return process.jmx().queryNames(new ObjectName("catwalk:*"), null);
  }

  private static ObjectName bean(String type) throws Exception {
    return new ObjectName("catwalk:type=" + type);
  }

  private static Object invoke(String type, String operation, String... values) throws Exception {
    String[] types = Stream.of(values).map(value -> "java.lang.String").toArray(String[]::new);
    return game.jmx().invoke(bean(type), operation, values, types);
  }
}
