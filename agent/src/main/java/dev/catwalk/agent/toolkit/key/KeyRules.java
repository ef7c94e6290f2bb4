package dev.catwalk.agent.toolkit.key;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.Catwalk;
import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.command.Arguments;
import dev.catwalk.runtime.command.Usage;
import dev.catwalk.runtime.command.Word;
import dev.catwalk.runtime.probe.Weaving;
import dev.catwalk.runtime.rule.Rule;
import dev.catwalk.runtime.rule.RuleKind;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** Makes {@code key} rules. */
public final class KeyRules implements RuleKind {
  private final Catwalk catwalk;

  public KeyRules(Catwalk catwalk) {
    this.catwalk = catwalk;
  }

  @Override
  public Usage usage() {
    return new Usage(
        "key",
        "KEY COMMAND...",
        "Run a command when the player presses a key. The answer goes to the log.",
        "key F9 bugit",
        "key F10 shot");
  }

  @Override
  public Supplier<Rule> prepare(Arguments arguments) {
    Key key = Key.parse(arguments.value(0));
    String typed = arguments.value(1);
    // A saved rule has its command in quotes.
    String command = typed.startsWith("\"") ? Word.split(typed).get(0).value() : typed;
    catwalk.console().check(command);
    return () -> {
      AtomicBoolean running = new AtomicBoolean();
      Runnable onPress =
          () -> {
            if (!running.getAndSet(true)) {
              catwalk.host.workers().start("key", () -> run(key, command, running));
            }
          };
      List<Weaving> weavings =
          new KeyWatch(key, catwalk.layouts, onPress)
              .hooks().stream().map(catwalk.host.weaver()::weave).toList();
      return new Rule() {
        @Override
        public String describe() {
          boolean heard = weavings.stream().anyMatch(weaving -> !weaving.methods().isEmpty());
          return key.name()
              + " runs the command."
              + (heard ? "" : " It waits for a GLFW, AWT or JavaFX window.");
        }

        @Override
        public void close() {
          weavings.forEach(Weaving::close);
        }
      };
    };
  }

  private void run(Key key, String command, AtomicBoolean running) {
    try {
      catwalk.log.say(Verbosity.DISPLAY, key.name() + ": " + catwalk.console().execute(command));
    } catch (RuntimeException e) {
      catwalk.log.say(Verbosity.WARNING, key.name() + ": " + Failures.explain(e));
    } finally {
      running.set(false);
    }
  }
}
