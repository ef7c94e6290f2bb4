package dev.catwalk.jmx;

import dev.catwalk.runtime.Catwalk;
import dev.catwalk.runtime.base.Resources;
import dev.catwalk.runtime.command.Usage;
import dev.catwalk.runtime.rule.Rules;
import java.util.Locale;
import java.util.Objects;

/** The Console and Agent MBeans. */
final class AgentBeans {
  private AgentBeans() {}

  static Bean console(Catwalk catwalk) {
    return new Bean("Runs any Catwalk command.")
        .operation(
            "exec",
            String.class,
            "Run a command and show its answer.",
            given ->
                catwalk.console().execute(Objects.requireNonNullElse(given.optional(0), "help")),
            Bean.text("command", "For example: obj list. Left alone, it lists the commands."))
        .operation(
            "execAsTable",
            String[].class,
            "Run a command and show its answer in a monospaced font.",
            given ->
                Bean.lines(
                    catwalk
                        .console()
                        .execute(Objects.requireNonNullElse(given.optional(0), "help"))),
            Bean.text("command", "For example: obj list. Left alone, it lists the commands."));
  }

  static Bean agent(Catwalk catwalk) {
    Bean bean =
        new Bean("The agent's state, and its rules.")
            .attribute("Version", String.class, "Catwalk's version.", Resources::version)
            .attribute(
                "Status",
                String[].class,
                "The engine, the frame source and any problems.",
                () -> Bean.lines(catwalk.console().execute("status")))
            .attribute(
                "Rules",
                String[].class,
                "The rules in force, with what each wove or failed to.",
                () -> Bean.lines(catwalk.rules.describe()));
    catwalk.rules.kinds().forEach(kind -> addRuleOperations(bean, catwalk.rules, kind.usage()));
    bean.operation(
        "suggest",
        String[].class,
        "Propose rules for this game, from its loaded classes.",
        given -> Bean.lines(catwalk.console().execute("suggest")));
    bean.operation(
        "bugit",
        String.class,
        "Write an HTML bug report, and show its path.",
        given -> catwalk.queries().bugReports.write(given.orEmpty(0)).toString(),
        Bean.text("note", "Optional: what went wrong."));
    return bean.operation(
        "detach",
        String.class,
        "Restore the game's bytecode and unload Catwalk, with these MBeans.",
        given -> catwalk.console().execute("detach"));
  }

  private static void addRuleOperations(Bean bean, Rules rules, Usage usage) {
    String kind = usage.name();
    String[] syntax = (usage.syntax() + " ").split(" ", 2);
    String target =
        switch (syntax[0]) {
          case "CLASS" -> "className";
          case "CLASS#METHOD" -> "method";
          default -> syntax[0].toLowerCase(Locale.ROOT);
        };
    String example = "For example: " + usage.examples().get(0).split(" ", -1)[1];
    bean.operation(
            kind,
            String.class,
            usage.summary(),
            given -> rules.add(kind, given.required(0) + " " + given.orEmpty(1)).answer(),
            Bean.text(target, "A " + syntax[0] + ". " + example),
            syntax[1].startsWith("COMMAND")
                ? Bean.text("command", "Any command, such as: bugit")
                : Bean.text("options", syntax[1].isBlank() ? "None." : syntax[1].strip()))
        .operation(
            "un" + kind,
            String.class,
            "Undo a " + kind + " rule.",
            given -> rules.remove(kind, given.required(0)),
            Bean.text(target, "The rule's " + syntax[0] + " as it was given, or: all"));
  }
}
