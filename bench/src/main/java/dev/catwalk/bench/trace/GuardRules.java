package dev.catwalk.bench.trace;

/** The same rules on {@link Guard}, in Catwalk's words and in Byteman's. */
final class GuardRules {
  static final String TRACE = "trace " + Guard.class.getName() + "#notice category=LogAI";
  static final String ONE_LINE = " format=\"{0} sees {1} at {2}\"";

  static final String BYTEMAN_FILE = "byteman.log";

  /** Opens the file once, so that the timed rules only write. */
  private static final String BYTEMAN_OPEN =
      byteman("<init>", "EXIT", "TRUE", "traceOpen(\"log\", \"" + BYTEMAN_FILE + "\")");

  private GuardRules() {}

  static String bytemanOneLine(String condition) {
    return BYTEMAN_OPEN
        + bytemanLine("ENTRY", condition, "\"\" + $1 + \" sees \" + $2 + \" at \" + $3");
  }

  /** Byteman is spared the time stamps, the object and the duration that Catwalk's lines hold. */
  static String bytemanPair() {
    return BYTEMAN_OPEN
        + bytemanLine(
            "ENTRY",
            "TRUE",
            "\"> Guard.notice(id=\" + $1 + \", distance=\" + $2 + \", place=\" + $3 + \")\"")
        + bytemanLine("EXIT", "TRUE", "\"< Guard.notice = \" + $!");
  }

  private static String bytemanLine(String where, String condition, String line) {
    return byteman("notice", where, condition, "traceln(\"log\", " + line + ")");
  }

  private static String byteman(String method, String where, String condition, String action) {
    return String.join(
        "\n",
        "RULE " + method + " " + where,
        "CLASS " + Guard.class.getName(),
        "METHOD " + method,
        "AT " + where,
        "IF " + condition,
        "DO " + action,
        "ENDRULE\n");
  }
}
