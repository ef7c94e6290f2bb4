package dev.catwalk.runtime.trace;

import dev.catwalk.runtime.member.Member;
import dev.catwalk.runtime.member.Members;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A value of a call, as {@code if=}, {@code watch=} and {@code format=} name it: {@code this},
 * {@code return}, an argument's position or name, or a member of the object, and then more members.
 *
 * @param members the members after the root, if any
 * @param ofThis the whole text as a member of the object, for a root that turns out to be no
 *     argument
 */
record Operand(String root, @Nullable Member members, Member ofThis) {
  /** What a root can be, besides an argument's position. */
  static final int THIS = -1;

  static final int RETURN = -2;
  static final int MEMBER = -3;

  static Operand parse(String text, Members parser) {
    String path = text.startsWith("@") ? text.substring(1) : text;
    Member whole = parser.parse(path);
    int dot = path.indexOf('.');
    return dot < 0
        ? new Operand(path, null, whole)
        : new Operand(path.substring(0, dot), parser.parse(path.substring(dot + 1)), whole);
  }

  /** What the root means in a method whose parameters have these positions. */
  int bind(Map<String, Integer> positions) {
    if (root.equals("this")) {
      return THIS;
    } else if (root.equals("return")) {
      return RETURN;
    }
    return root.matches("\\d{1,3}") ? Integer.parseInt(root) : positions.getOrDefault(root, MEMBER);
  }

  boolean isReturn() {
    return root.equals("return");
  }

  @Override
  public String toString() {
    return ofThis.toString();
  }
}
