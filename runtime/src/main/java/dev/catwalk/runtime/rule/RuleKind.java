package dev.catwalk.runtime.rule;

import dev.catwalk.runtime.command.Arguments;
import dev.catwalk.runtime.command.Usage;
import java.util.function.Supplier;

/** Makes the rules of one command, such as {@code trace}. The first value is the rule's target. */
public interface RuleKind {
  Usage usage();

  /**
   * Checks a rule and changes nothing, so it may wait for the game. The result puts the rule in
   * force while the weaver is locked, and must not wait.
   */
  Supplier<Rule> prepare(Arguments arguments);

  /** As {@link #prepare}, for a preset's rule, which any other rule for its target overrides. */
  default Supplier<Rule> preparePreset(Arguments arguments) {
    return prepare(arguments);
  }

  /**
   * Whether a second rule for a target adds to the first one's options instead of starting anew.
   */
  default boolean mergesOptions() {
    return false;
  }
}
