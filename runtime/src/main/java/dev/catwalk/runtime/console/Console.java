package dev.catwalk.runtime.console;

import dev.catwalk.runtime.command.Arguments;
import dev.catwalk.runtime.command.Command;
import dev.catwalk.runtime.command.Usage;
import dev.catwalk.runtime.command.Word;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/** Finds the command that a line names, and runs it. */
public final class Console {
  private static final int MAX_LINE = 64 * 1024;

  private final Map<String, Command> commands = new LinkedHashMap<>();
  private final Help help = new Help(commands.values());

  /** A line that names a command. */
  record Parsed(Command command, Arguments arguments) {}

  public Console(List<Command> all) {
    Command helpCommand =
        new Command(
            new Usage("help", "[COMMAND...]", "List the commands, or explain one.", "help trace"),
            arguments -> help.about(String.join(" ", arguments.values())));
    commands.put("help", helpCommand);
    for (Command command : all) {
      commands.put(command.usage().name().toLowerCase(Locale.ROOT), command);
    }
  }

  /**
   * Throws an IllegalArgumentException for bad input, and an IllegalStateException for a failure.
   */
  public String execute(String line) {
    Parsed parsed = parse(line);
    return parsed.command.action().apply(parsed.arguments);
  }

  /** Refuses a line that names no command or does not fit its usage. */
  public void check(String line) {
    parse(line);
  }

  public List<Usage> usages() {
    return commands.values().stream().map(Command::usage).toList();
  }

  Parsed parse(String line) {
    if (line.length() > MAX_LINE) {
      throw new IllegalArgumentException("A command may have at most " + MAX_LINE + " characters.");
    }
    List<Word> words = Word.split(line);
    for (int count = Math.min(words.size(), 3); count > 0; count--) {
      Command command = commands.get(nameOf(words, count));
      if (command != null) {
        String rest = line;
        for (int i = 0; i < count; i++) {
          rest = Word.afterFirst(rest);
        }
        return new Parsed(command, command.usage().parse(rest));
      }
    }
    throw help.unknown(nameOf(words, Math.min(words.size(), 2)));
  }

  private static String nameOf(List<Word> words, int count) {
    StringJoiner name = new StringJoiner(" ");
    for (Word word : words.subList(0, count)) {
      name.add(word.toString().toLowerCase(Locale.ROOT));
    }
    return name.toString();
  }
}
