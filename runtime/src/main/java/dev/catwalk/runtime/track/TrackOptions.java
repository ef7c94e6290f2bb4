package dev.catwalk.runtime.track;

import dev.catwalk.api.ObjectFlag;
import dev.catwalk.api.Phase;
import dev.catwalk.runtime.command.Arguments;
import dev.catwalk.runtime.lifecycle.Check;
import dev.catwalk.runtime.lifecycle.Phases;
import dev.catwalk.runtime.member.Condition;
import dev.catwalk.runtime.member.Member;
import dev.catwalk.runtime.member.Members;
import dev.catwalk.runtime.object.Flags;
import dev.catwalk.runtime.object.PhaseMethod;
import dev.catwalk.runtime.object.Tracking;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Reads the options of a {@code track} rule, and checks them against the loaded classes. */
final class TrackOptions {
  private final Arguments arguments;
  private final Members members;
  private final List<Class<?>> covered;

  /** With no covered class loaded yet, only the syntax can be checked. */
  TrackOptions(Arguments arguments, Members members, List<Class<?>> covered) {
    this.arguments = arguments;
    this.members = members;
    this.covered = covered;
  }

  Tracking parse() {
    String name = arguments.option("name");
    String unchecked = arguments.option("nocheck");
    String destroyed = arguments.option("destroyed");
    Map<ObjectFlag, Condition> flags = new EnumMap<>(ObjectFlag.class);
    for (Map.Entry<String, String> option : arguments.options().entrySet()) {
      if (option.getKey().startsWith("flag.")) {
        flags.put(Flags.parse(option.getKey().substring(5)), condition(option.getValue()));
      }
    }
    Map<Phase, List<PhaseMethod>> phases = new EnumMap<>(Phase.class);
    for (Phase phase : Phase.values()) {
      String methods = arguments.option(Phases.option(phase));
      if (methods != null) {
        phases.put(phase, PhaseMethod.parseAll(methods));
      }
    }
    return new Tracking(
        name == null ? null : member(name),
        memberList("outer"),
        memberList("children"),
        flags,
        destroyed == null ? null : condition(destroyed),
        phases,
        unchecked == null ? null : Check.parseWords(unchecked));
  }

  private Member member(String text) {
    Member member = members.parse(text);
    members.check(member, covered);
    return member;
  }

  /** One of them must be there. The others may belong to subclasses that are not loaded yet. */
  private List<Member> memberList(String option) {
    String text = arguments.option(option);
    List<Member> list = new ArrayList<>();
    boolean found = false;
    for (String name : text == null ? new String[0] : text.split(",", -1)) {
      Member member = members.parse(name.strip());
      list.add(member);
      found = found || covered.stream().anyMatch(member::existsIn);
    }
    if (!found && !list.isEmpty()) {
      members.check(list.get(0), covered);
    }
    return list;
  }

  private Condition condition(String text) {
    Condition condition = new Condition(text, members);
    for (Member operand : condition.operands()) {
      members.check(operand, covered);
    }
    return condition;
  }
}
