package dev.catwalk.runtime.rule;

import dev.catwalk.runtime.command.Arguments;
import dev.catwalk.runtime.command.Usage;

/** Makes the rules of one command, such as {@code trace}. The first value is the rule's target. */
public interface RuleKind {
  Usage usage();

  /** Puts a rule in force, or refuses it and changes nothing. */
  Rule apply(Arguments arguments);

  /**
   * Whether a second rule for a target adds to the first one's options instead of starting anew.
   */
  default boolean mergesOptions() {
    return false;
  }
}
