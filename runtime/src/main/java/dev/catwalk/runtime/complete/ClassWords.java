package dev.catwalk.runtime.complete;

import dev.catwalk.runtime.member.ClassFiles;
import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.probe.ClassNames;
import dev.catwalk.runtime.probe.ClassPattern;
import dev.catwalk.runtime.probe.MethodInfo;
import dev.catwalk.runtime.probe.Weaver;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Offers the names of the loaded classes and of their members. It loads no class of the game. */
public final class ClassWords {
  private final Weaver weaver;
  private final Layouts layouts;
  private final ClassFiles classFiles;

  public ClassWords(Weaver weaver, Layouts layouts, ClassFiles classFiles) {
    this.weaver = weaver;
    this.layouts = layouts;
    this.classFiles = classFiles;
  }

  /** A simple name where only one class has it. A full name also where no simple name fits. */
  void offerNames(String ending, Choices choices) {
    boolean wantsJdk = ClassNames.isJdk(choices.rest());
    Map<String, Set<String>> bySimpleName =
        weaver.loadedClasses().stream()
            .filter(type -> !type.isHidden() && !type.isArray())
            .map(Class::getName)
            .filter(name -> ClassNames.isJdk(name) == wantsJdk && !name.matches(".*\\$\\d.*"))
            .collect(Collectors.groupingBy(ClassNames::simple, Collectors.toSet()));
    bySimpleName.forEach(
        (simple, names) -> {
          if (choices.fits(simple)) {
            for (String name : names) {
              choices.add((names.size() == 1 ? simple : name) + ending, ending.isEmpty());
            }
          }
        });
    if (choices.isEmpty()) {
      bySimpleName.values().stream()
          .flatMap(Set::stream)
          .filter(name -> choices.fits(name + ending))
          .forEach(name -> choices.add(name + ending, ending.isEmpty()));
    }
  }

  /** Empty also for text that is no CLASS, or an ambiguous one. */
  List<Class<?>> named(String text) {
    try {
      return new ClassPattern(text).named(weaver.loadedClasses());
    } catch (IllegalArgumentException notOneClass) {
      return List.of();
    }
  }

  void offerMethods(List<Class<?>> owners, Choices choices) {
    methods(owners)
        .forEach(method -> choices.finished(method.isConstructor() ? "new" : method.name()));
  }

  void offerFields(List<Class<?>> owners, Choices choices) {
    fields(owners).forEach(field -> choices.finished(field.name()));
  }

  /** Follows a dotted chain by the declared types. */
  void offerMembers(List<Class<?>> owners, Choices choices) {
    Map<String, String> types = memberTypes(owners);
    for (String step : choices.settle(".").split("\\.", -1)) {
      if (!step.isEmpty()) {
        types = memberTypes(named(types.getOrDefault(step, "")));
      }
    }
    types.keySet().forEach(choices::finished);
  }

  private Map<String, String> memberTypes(List<Class<?>> owners) {
    Map<String, String> types = new HashMap<>();
    fields(owners).forEach(field -> types.putIfAbsent(field.name(), field.type()));
    methods(owners)
        .filter(method -> method.parameters().isEmpty() && !method.returnType().equals("void"))
        .forEach(getter -> types.putIfAbsent(getter.name() + "()", getter.returnType()));
    return types;
  }

  private Stream<FieldSlot> fields(List<Class<?>> owners) {
    return withAncestors(owners).flatMap(type -> layouts.declaredBy(type).stream());
  }

  private Stream<MethodInfo> methods(List<Class<?>> owners) {
    return withAncestors(owners)
        .flatMap(type -> classFiles.methodsOf(type).stream())
        .filter(method -> !method.name().equals(MethodInfo.INITIALISER));
  }

  private static Stream<Class<?>> withAncestors(List<Class<?>> owners) {
    return owners.stream()
        .flatMap(owner -> ClassNames.lineage(owner).stream())
        .distinct()
        .filter(type -> owners.contains(type) || !ClassNames.isJdk(type.getName()));
  }
}
