package dev.catwalk.agent;

import dev.catwalk.agent.support.GameProcess;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.management.MBeanAttributeInfo;
import javax.management.MBeanFeatureInfo;
import javax.management.MBeanInfo;
import javax.management.MBeanNotificationInfo;
import javax.management.MBeanOperationInfo;
import javax.management.ObjectName;

/** Writes docs/reference.md from what a running game says of itself. */
final class Reference {
  private static final String INTRODUCTION =
      """
      # Commands and MBeans

      This page is generated from the jar's `help` and MBeans, and a test fails when it is stale. To
      refresh it:

          mvn verify -pl agent -am -Dit.test=ReferenceIT -Dfailsafe.failIfNoSpecifiedTests=false -Dreference.refresh
      """;

  private Reference() {}

  static List<String> commandNames(GameProcess game) {
    return game.exec("help")
        .lines()
        .skip(1)
        .filter(row -> row.contains("  "))
        .map(row -> row.split("  ", 2)[0])
        .toList();
  }

  static List<String> examples(GameProcess game, String command) {
    return help(game, command).stream()
        .skip(2)
        .map(line -> line.substring("    > ".length()))
        .toList();
  }

  /** The demo's LogAI and Hero stand for every category and every bound class. */
  static String page(GameProcess demo) throws Exception {
    StringBuilder page = new StringBuilder(INTRODUCTION + "\n## Commands\n\n");
    page.append(row("Command", "Does", "Examples")).append("|---|---|---|\n");
    for (String name : commandNames(demo)) {
      List<String> help = help(demo, name);
      String examples =
          examples(demo, name).stream().map(Reference::code).collect(Collectors.joining("<br>"));
      page.append(row(code(help.get(0)), help.get(1).strip(), examples));
    }
    page.append(
        "\n## MBeans\n\nEach log category has one like the demo's `LogAI`, and each bound class one like its `Hero`.\n");
    for (String name :
        demo.jmx().queryNames(new ObjectName("catwalk:*"), null).stream()
            .map(ObjectName::toString)
            .sorted()
            .toList()) {
      if (name.matches("[^,]*(,category=LogAI|,class=Hero)?")) {
        page.append("\n### ")
            .append(code(name))
            .append("\n\n")
            .append(describe(demo.jmx().getMBeanInfo(new ObjectName(name))));
      }
    }
    return page.toString();
  }

  private static String describe(MBeanInfo bean) {
    StringBuilder text = new StringBuilder(bean.getDescription() + "\n\n");
    text.append(row("Member", "Type", "Means")).append("|---|---|---|\n");
    for (MBeanAttributeInfo attribute : bean.getAttributes()) {
      text.append(
          row(
              code(attribute.getName()),
              type(attribute.getType()) + (attribute.isWritable() ? ", writable" : ""),
              attribute.getDescription()));
    }
    for (MBeanOperationInfo operation : bean.getOperations()) {
      String names =
          Stream.of(operation.getSignature())
              .map(MBeanFeatureInfo::getName)
              .collect(Collectors.joining(", ", "(", ")"));
      String parameters =
          Stream.of(operation.getSignature())
              .map(
                  one ->
                      "<br>"
                          + code(one.getName())
                          + " ("
                          + type(one.getType())
                          + "): "
                          + one.getDescription())
              .collect(Collectors.joining());
      text.append(
          row(
              code(operation.getName() + names),
              type(operation.getReturnType()),
              operation.getDescription() + parameters));
    }
    for (MBeanNotificationInfo notification : bean.getNotifications()) {
      text.append(
          row(
              code(notification.getNotifTypes()[0]),
              "Notification",
              notification.getDescription()));
    }
    return text.toString();
  }

  /** The usage, the summary and the examples. Help on a word also covers its longer commands. */
  private static List<String> help(GameProcess game, String command) {
    return Stream.of(game.exec("help " + command).split("\n\n", -1))
        .filter(entry -> !entry.substring(command.length()).matches("(?s) [a-z]+[ \n].*"))
        .findFirst()
        .orElseThrow()
        .lines()
        .toList();
  }

  private static String type(String name) {
    return name.replaceAll("^\\[L(.*);", "$1[]").replace("java.lang.", "");
  }

  private static String code(String text) {
    return "`" + text + "`";
  }

  private static String row(String... cells) {
    return Stream.of(cells)
        .map(cell -> cell.replace("|", "\\|"))
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }
}
