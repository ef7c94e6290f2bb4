package dev.catwalk.runtime.rule;

/** A rule in force. */
public interface Rule extends AutoCloseable {
  /** What the rule has matched so far and what it failed on. The first line sums it up. */
  String describe();

  /** The answer to whoever gave the rule. It may wait for work that the rule has started. */
  default String answer() {
    return describe();
  }

  @Override
  void close();
}
