package dev.catwalk.runtime.ini;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the lines of one file. A bad line is reported and costs no other. */
final class IniParser {
  private static final int MAX_PROBLEMS = 20;

  private final List<IniEntry> entries = new ArrayList<>();
  private final List<String> problems = new ArrayList<>();
  private final List<String> lines;
  private final String source;
  private @Nullable String section;
  private boolean inBrokenSection;
  private boolean endsContinued;
  private int next;
  private int lineNumber;

  IniParser(String text, String source) {
    this(text.lines().toList(), source);
  }

  private IniParser(List<String> lines, String source) {
    this.lines = lines;
    this.source = source;
  }

  IniFile parse() {
    while (next < lines.size()) {
      String line = trim(lines.get(next++));
      lineNumber = next;
      if (line.indexOf('\0') >= 0) {
        problem("This is not UTF-8 text. Save the file as UTF-8");
        break;
      } else if (line.startsWith("[")) {
        startSection(line);
      } else if (!line.isEmpty() && !isComment(line)) {
        addEntry(line);
      }
    }
    return new IniFile(entries, problems);
  }

  /** Where the entry that starts at this index ends. Past the end if its last line is continued. */
  static int lastLineOf(List<String> lines, int first) {
    IniParser parser = new IniParser(lines, "");
    String line = lines.get(first);
    parser.next = first + 1;
    parser.readValue(line.substring(line.indexOf('=') + 1));
    return parser.endsContinued ? lines.size() : parser.next - 1;
  }

  /** The comment at the end of an entry's line, or nothing. */
  static String commentOf(String line) {
    return line.substring(new ValueScanner().commentStart(line));
  }

  private void startSection(String line) {
    int end = line.indexOf(']');
    String rest = end < 0 ? "" : trim(line.substring(end + 1));
    inBrokenSection = end < 0 || !(rest.isEmpty() || isComment(rest));
    if (inBrokenSection) {
      problem("Expected a [Section] alone on its line, so the lines under it are left out");
    } else {
      section = trim(line.substring(1, end));
    }
  }

  private void addEntry(String line) {
    IniEntry.Operation operation = operationOf(line.charAt(0));
    int keyStart = operation == IniEntry.Operation.SET ? 0 : 1;
    int equals = line.indexOf('=');
    if (equals < 0 && operation != IniEntry.Operation.CLEAR) {
      problem("Expected Key=Value, a [Section] or a ; comment");
      return;
    }
    String key = trim(equals < 0 ? line.substring(keyStart) : line.substring(keyStart, equals));
    String value = equals < 0 ? "" : readValue(line.substring(equals + 1));
    if (inBrokenSection) {
      return;
    } else if (section == null) {
      problem("'" + key + "' comes before any [Section]");
    } else if (key.isEmpty()) {
      problem("The key is missing before '='");
    } else if (key.indexOf(0xfffd) >= 0 || value.indexOf(0xfffd) >= 0) {
      problem("This line is not UTF-8. Save the file as UTF-8");
    } else {
      int index = indexOf(key);
      String name = index < 0 ? key : trim(key.substring(0, key.indexOf('[')));
      entries.add(new IniEntry(section, operation, name, index, value, source, lineNumber));
    }
  }

  /** Joins continued lines and drops comments. */
  private String readValue(String first) {
    ValueScanner scanner = new ValueScanner();
    StringBuilder value = new StringBuilder();
    for (String part = first; ; part = trim(lines.get(next++))) {
      String text = part.substring(0, scanner.commentStart(part)).stripTrailing();
      int marks = text.endsWith("\\\\") ? 2 : text.endsWith("\\") && scanner.isOpen() ? 1 : 0;
      value.append(text, 0, text.length() - marks);
      if (marks == 0 || next == lines.size()) {
        endsContinued = marks > 0;
        return trim(value.toString());
      }
    }
  }

  private static int indexOf(String key) {
    int open = key.indexOf('[');
    String digits = open > 0 && key.endsWith("]") ? key.substring(open + 1, key.length() - 1) : "";
    return !digits.isEmpty() && digits.matches(" *\\d{1,9} *")
        ? Integer.parseInt(digits.strip())
        : -1;
  }

  private static IniEntry.Operation operationOf(char sign) {
    return switch (sign) {
      case '+' -> IniEntry.Operation.ADD_IF_ABSENT;
      case '.' -> IniEntry.Operation.ADD;
      case '-' -> IniEntry.Operation.REMOVE;
      case '!' -> IniEntry.Operation.CLEAR;
      default -> IniEntry.Operation.SET;
    };
  }

  private static boolean isComment(String line) {
    return line.startsWith(";") || line.startsWith("#");
  }

  /** Text pasted from a web page or joined from two files brings invisible spaces along. */
  private static String trim(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isBlank(text.charAt(start))) {
      start++;
    }
    while (end > start && isBlank(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  private static boolean isBlank(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0xfeff;
  }

  private void problem(String message) {
    if (problems.size() < MAX_PROBLEMS) {
      problems.add(source + ":" + lineNumber + ": " + message + ".");
    } else if (problems.size() == MAX_PROBLEMS) {
      problems.add(source + ":" + lineNumber + ": More bad lines follow.");
    }
  }

  /** Follows quotes and parentheses through a value, across its lines. */
  private static final class ValueScanner {
    private boolean quoted;
    private int depth;

    /** Where the comment starts, or the text's length. */
    int commentStart(String text) {
      for (int i = 0; i < text.length(); i++) {
        char c = text.charAt(i);
        if (c == '"') {
          quoted = !quoted;
        } else if (quoted) {
          i += c == '\\' ? 1 : 0;
        } else if (c == ';' && i > 0 && isBlank(text.charAt(i - 1))) {
          return i;
        } else {
          depth += c == '(' ? 1 : c == ')' ? -1 : 0;
        }
      }
      return text.length();
    }

    boolean isOpen() {
      return depth > 0;
    }
  }
}
