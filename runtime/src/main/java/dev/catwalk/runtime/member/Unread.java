package dev.catwalk.runtime.member;

/** Stands in for a member's value that could not be read. */
public enum Unread {
  ABSENT("<no such member>"),
  THREW("<getter threw>"),
  NEEDS_CALL("<not read>");

  private final String text;

  Unread(String text) {
    this.text = text;
  }

  @Override
  public String toString() {
    return text;
  }
}
