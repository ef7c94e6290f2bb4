package dev.catwalk.runtime.trace;

import dev.catwalk.runtime.member.ClassFiles;
import dev.catwalk.runtime.member.Kind;
import dev.catwalk.runtime.member.Member;
import dev.catwalk.runtime.member.Members;
import dev.catwalk.runtime.probe.ClassNames;
import dev.catwalk.runtime.probe.MethodInfo;
import dev.catwalk.runtime.probe.MethodPattern;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Refuses a rule that names a value which none of its loaded methods has. */
final class OperandCheck {
  private final Members members;
  private final List<Class<?>> loaded;
  private final List<Class<?>> classes;
  private final List<MethodInfo> methods = new ArrayList<>();

  OperandCheck(MethodPattern pattern, List<Class<?>> loaded, ClassFiles files, Members members) {
    this.members = members;
    this.loaded = loaded;
    classes = pattern.owner().covered(loaded);
    Set<Class<?>> declaring = new LinkedHashSet<>();
    for (Class<?> type : classes) {
      declaring.addAll(pattern.followsInheritance() ? ClassNames.lineage(type) : List.of(type));
    }
    for (Class<?> type : declaring) {
      files.methodsOf(type).stream().filter(m -> pattern.wants(m.name())).forEach(methods::add);
    }
  }

  void check(TraceOptions options, ParameterNames names) {
    if (methods.isEmpty()) {
      return;
    }
    methods.forEach(names::learn);
    for (Operand operand : options.operands()) {
      Set<String> types = typesOfRoot(operand, names);
      Member rest = operand.members();
      if (types.isEmpty()) {
        checkMember(operand);
      } else if (rest != null) {
        checkMemberOf(types, operand, rest);
      }
    }
    for (int i = 0; i < options.terms().size(); i++) {
      Operand operand = options.tested().get(i);
      Set<String> types = typesOfRoot(operand, names);
      if (types.size() == 1 && operand.members() == null) {
        options.terms().get(i).checkFits(Kind.of(types.iterator().next()));
      }
    }
  }

  /** Empty if the root is neither an argument nor the result. */
  private Set<String> typesOfRoot(Operand operand, ParameterNames names) {
    Set<String> types = new TreeSet<>();
    for (MethodInfo method : methods) {
      int source = operand.bind(names.of(method));
      if (source == Operand.RETURN) {
        types.add(method.returnType());
      } else if (source >= 0 && source < method.parameters().size()) {
        types.add(method.parameters().get(source).type());
      }
    }
    return types;
  }

  private void checkMember(Operand operand) {
    int source = operand.bind(Map.of());
    Member member = source == Operand.THIS ? operand.members() : operand.ofThis();
    if (source >= 0) {
      throw new IllegalArgumentException(
          "There is no argument " + source + ". They count from 0." + arguments());
    }
    try {
      if (member != null) {
        members.check(member, classes);
      }
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(e.getMessage() + arguments(), e);
    }
  }

  private void checkMemberOf(Set<String> types, Operand operand, Member rest) {
    if (types.stream().allMatch(type -> Kind.of(type) != Kind.REFERENCE)) {
      throw new IllegalArgumentException(
          "'" + operand.root() + "' is " + types + " and has no members.");
    }
    List<Class<?>> declared = loaded.stream().filter(c -> types.contains(c.getName())).toList();
    List<Class<?>> candidates = new ArrayList<>(declared);
    for (Class<?> type : loaded) {
      if (declared.stream().anyMatch(base -> base.isAssignableFrom(type))) {
        candidates.add(type);
      }
    }
    if (!declared.contains(Object.class)) {
      members.check(rest, candidates);
    }
  }

  private String arguments() {
    Set<String> all = new LinkedHashSet<>();
    for (MethodInfo method : methods) {
      for (int i = 0; i < method.parameters().size(); i++) {
        all.add(Objects.requireNonNullElse(method.parameters().get(i).name(), "@" + i));
      }
    }
    return all.isEmpty() ? "" : " The arguments are: " + String.join(", ", all) + ".";
  }
}
