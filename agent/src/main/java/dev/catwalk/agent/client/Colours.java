package dev.catwalk.agent.client;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.reader.LineReader;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** The console's colours. NO_COLOR turns them off. */
final class Colours {
  private static final Pattern LOG_LINE =
      Pattern.compile("(\\[[\\d.:-]{23}]\\[[ \\d]{3}])(\\S+: (?:(Fatal|Error|Warning): )?.*)");

  private final Terminal terminal;
  private final boolean on = System.getenv("NO_COLOR") == null;

  Colours(Terminal terminal) {
    this.terminal = terminal;
  }

  /** JLine's own magenta bar behind a list of completions is hard to read. */
  Map<String, Object> listStyles() {
    return Map.of(
        LineReader.COMPLETION_STYLE_LIST_BACKGROUND,
        "bg:default",
        LineReader.COMPLETION_STYLE_LIST_STARTING,
        on ? "fg:cyan" : "fg:default");
  }

  String prompt(String text) {
    return paint(text, AttributedStyle.CYAN);
  }

  String error(String text) {
    return paint(text, AttributedStyle.RED);
  }

  /** A log line gets a grey stamp and its level's colour. */
  String answer(String line) {
    Matcher log = LOG_LINE.matcher(line);
    if (!log.matches()) {
      return line;
    }
    String level = log.group(3);
    String message = log.group(2);
    return paint(log.group(1), AttributedStyle.BRIGHT + AttributedStyle.BLACK)
        + (level == null
            ? message
            : paint(
                message, level.equals("Warning") ? AttributedStyle.YELLOW : AttributedStyle.RED));
  }

  private String paint(String text, int colour) {
    return on
        ? new AttributedString(text, AttributedStyle.DEFAULT.foreground(colour)).toAnsi(terminal)
        : text;
  }
}
