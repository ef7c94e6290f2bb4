package dev.catwalk.runtime.ini;

/**
 * One {@code Key=Value} line.
 *
 * @param index the 2 of {@code Key[2]=}, or -1
 * @param value without its comment and surrounding spaces, but with its quotes
 * @param source the file's path, or the name of the option that gave the line
 */
public record IniEntry(
    String section,
    Operation operation,
    String key,
    int index,
    String value,
    String source,
    int line) {
  /** What the sign before the key asks for. */
  public enum Operation {
    SET,
    ADD_IF_ABSENT,
    ADD,
    REMOVE,
    CLEAR
  }

  public IniEntry with(Operation newOperation, String newValue) {
    return new IniEntry(section, newOperation, key, index, newValue, source, line);
  }

  /** The line as a file would hold it. */
  public String toLine() {
    String sign =
        switch (operation) {
          case SET -> "";
          case ADD_IF_ABSENT -> "+";
          case ADD -> ".";
          case REMOVE -> "-";
          case CLEAR -> "!";
        };
    return sign + key + (index < 0 ? "" : "[" + index + "]") + "=" + value;
  }

  /** Such as {@code /game/Config/DefaultEngine.ini:12}. */
  public String place() {
    return line == 0 ? source : source + ":" + line;
  }
}
