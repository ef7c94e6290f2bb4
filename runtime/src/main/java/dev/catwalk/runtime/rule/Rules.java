package dev.catwalk.runtime.rule;

import dev.catwalk.runtime.base.Once;
import dev.catwalk.runtime.command.Arguments;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.text.Escapes;
import dev.catwalk.runtime.text.Typos;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

/** The rules in force, whether they came from an ini file, an option or a live command. */
public final class Rules implements AutoCloseable {
  private final Map<String, Once<RuleKind>> kinds = new LinkedHashMap<>();
  private final List<Given> given = new CopyOnWriteArrayList<>();
  private final Weaver weaver;

  /** Who gave a rule. Only a user's rules are saved. */
  public enum Origin {
    USER,
    ANNOTATION,
    API,
    PRESET
  }

  /** A rule with the words that made it. */
  public record Given(String kind, Arguments arguments, Rule rule, Origin origin) {
    public String target() {
      return arguments.value(0);
    }

    public String command() {
      return kind + " " + arguments;
    }
  }

  public Rules(Weaver weaver) {
    this.weaver = weaver;
  }

  /** Only before the first rule is given. The kind is made on first use. */
  public void addKind(String name, Supplier<RuleKind> kind) {
    kinds.put(name, new Once<>(kind));
  }

  public Collection<RuleKind> kinds() {
    return kinds.values().stream().map(Once::get).toList();
  }

  public Set<String> kindNames() {
    return kinds.keySet();
  }

  public List<Given> all() {
    return List.copyOf(given);
  }

  public Rule add(String kind, String text) {
    return add(kind, kind(kind).usage().parse(text));
  }

  /** Replaces the rule of the same kind and target, if the new one is accepted. */
  public Rule add(String kind, Arguments arguments) {
    return add(kind, arguments, Origin.USER);
  }

  /** Throws what giving the rule would, and changes nothing. */
  public void check(String kind, String text) {
    kind(kind).prepare(kind(kind).usage().parse(text));
  }

  public void removeAll(Origin origin) {
    undo(given.stream().filter(rule -> rule.origin == origin).toList());
  }

  /**
   * A rule that the game's code implies. An annotation's gives way to one that has the same target.
   * A preset's stays beside it, so that either can be undone alone.
   */
  public void addImplied(String kind, String text, Origin origin) {
    Arguments arguments = kind(kind).usage().parse(text);
    if (find(kind, arguments.value(0), origin).isEmpty()) {
      add(kind, arguments, origin);
    }
  }

  private Rule add(String kindName, Arguments arguments, Origin origin) {
    RuleKind kind = kind(kindName);
    List<Given> before = find(kindName, arguments.value(0), origin);
    boolean merge = kind.mergesOptions() && !before.isEmpty();
    Arguments all = merge ? arguments.over(before.get(0).arguments) : arguments;
    Supplier<Rule> prepared = origin == Origin.PRESET ? kind.preparePreset(all) : kind.prepare(all);
    List<Rule> added = new ArrayList<>();
    weaver.batch(
        () -> {
          List<Given> earlier = find(kindName, arguments.value(0), origin);
          // A rule that builds on the earlier one takes over its objects, so that one goes last.
          undo(merge ? List.of() : earlier);
          added.add(prepared.get());
          given.add(new Given(kindName, all, added.get(0), origin));
          undo(earlier);
        });
    return added.get(0);
  }

  /** Undoes the rule with this target, or {@code all} of the kind, and says which went. */
  public String remove(String kind, String target) {
    List<Given> ofKind = given.stream().filter(rule -> rule.kind.equals(kind)).toList();
    boolean all = target.equalsIgnoreCase("all");
    List<Given> doomed = all ? ofKind : undoneBy(kind, target);
    if (!all && doomed.isEmpty()) {
      throw Typos.unknown(kind + " rule", target, ofKind.stream().map(Given::target).toList());
    }
    undo(doomed);
    StringJoiner answer = new StringJoiner("\n").setEmptyValue("There is no " + kind + " rule.");
    doomed.forEach(rule -> answer.add("Removed: " + rule.command()));
    return answer.toString();
  }

  /** Each rule as a command, with what it wove or failed to. */
  public String describe() {
    StringJoiner text = new StringJoiner("\n").setEmptyValue("No rules. Try: help track");
    for (Given rule : given) {
      String origin = rule.origin.name().toLowerCase(Locale.ROOT);
      text.add(
          Escapes.oneLine(rule.command()) + (rule.origin == Origin.USER ? "" : "  ; " + origin));
      text.add(rule.rule.describe().indent(2).stripTrailing());
    }
    return text.toString();
  }

  @Override
  public void close() {
    undo(all());
  }

  private RuleKind kind(String name) {
    Once<RuleKind> kind = kinds.get(name);
    if (kind == null) {
      throw Typos.unknown("kind of rule", name, kinds.keySet());
    }
    return kind.get();
  }

  /** The user's own rule goes first. A preset's answers to its class's simple name too. */
  private List<Given> undoneBy(String kind, String target) {
    List<Given> own = find(kind, target, Origin.USER);
    return !own.isEmpty()
        ? own
        : given.stream()
            .filter(rule -> rule.origin == Origin.PRESET && rule.kind.equals(kind))
            .filter(rule -> ("." + rule.target()).endsWith("." + target))
            .toList();
  }

  /** The rules that a new one of this origin would replace. */
  private List<Given> find(String kind, String target, Origin origin) {
    List<Given> found = new ArrayList<>();
    for (Given rule : given) {
      if (rule.kind.equals(kind)
          && rule.target().equals(target)
          && (rule.origin == Origin.PRESET) == (origin == Origin.PRESET)) {
        found.add(rule);
      }
    }
    return found;
  }

  private void undo(List<Given> rules) {
    if (!rules.isEmpty()) {
      weaver.batch(
          () -> {
            for (Given rule : rules) {
              if (given.removeIf(other -> other.rule == rule.rule)) {
                rule.rule.close();
              }
            }
          });
    }
  }
}
