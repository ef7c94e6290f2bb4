package dev.catwalk.runtime.explore;

import dev.catwalk.runtime.command.Command;
import dev.catwalk.runtime.command.Usage;
import dev.catwalk.runtime.member.ClassFiles;
import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.probe.ClassNames;
import dev.catwalk.runtime.probe.ClassPattern;
import dev.catwalk.runtime.probe.MethodInfo;
import dev.catwalk.runtime.probe.MethodPattern;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.text.Escapes;
import dev.catwalk.runtime.text.Glob;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** The {@code classes} and {@code members} commands. */
public final class Explorer {
  private static final int MAX_ROWS = 500;

  private final Weaver weaver;
  private final Layouts layouts;
  private final ClassFiles classFiles;

  public Explorer(Weaver weaver, Layouts layouts, ClassFiles classFiles) {
    this.weaver = weaver;
    this.layouts = layouts;
    this.classFiles = classFiles;
  }

  public List<Command> commands() {
    return List.of(
        new Command(
            new Usage(
                "classes",
                "GLOB [all]",
                "List the loaded classes that match, and their subclasses.",
                "classes *Enemy*",
                "classes com.example.ai.*"),
            arguments -> classes(arguments.value(0), arguments.has("all"))),
        new Command(
            new Usage(
                "members",
                "CLASS [all]",
                "List a class's fields and methods, inherited ones too.",
                "members Enemy",
                "members Enemy#get*"),
            arguments -> members(arguments.value(0), arguments.has("all"))));
  }

  private String classes(String glob, boolean all) {
    ClassPattern pattern = new ClassPattern(glob.split("#", -1)[0]);
    List<Class<?>> loaded = weaver.loadedClasses();
    List<String> rows =
        loaded.stream()
            .filter(type -> !type.isHidden() && covers(pattern, type))
            .map(Explorer::declaration)
            .sorted()
            .toList();
    return rows.isEmpty() ? pattern.explainAbsence(loaded) : cut(rows, all);
  }

  private String members(String target, boolean all) {
    MethodPattern pattern = MethodPattern.parse(target.contains("#") ? target : target + "#*");
    List<Class<?>> loaded = weaver.loadedClasses();
    Set<Class<?>> owners = new LinkedHashSet<>();
    for (Class<?> named : pattern.owner().require(loaded)) {
      ClassNames.lineage(named).stream()
          .filter(type -> type == named || !ClassNames.isJdk(type.getName()))
          .forEach(owners::add);
    }
    if (target.contains("#")) {
      loaded.stream().filter(type -> covers(pattern.owner(), type)).forEach(owners::add);
    }
    List<String> rows = new ArrayList<>();
    for (Class<?> owner : owners) {
      List<String> members = membersOf(owner, pattern.method());
      if (!members.isEmpty() || !target.contains("#")) {
        rows.add(declaration(owner));
        rows.addAll(members);
      }
    }
    return rows.isEmpty() ? "No member matches '" + target + "'." : cut(rows, all);
  }

  private static boolean covers(ClassPattern pattern, Class<?> type) {
    return pattern.names(type.getName())
        || (!ClassNames.isJdk(type.getName()) && pattern.covers(type));
  }

  private List<String> membersOf(Class<?> owner, Glob name) {
    List<String> rows = new ArrayList<>();
    for (FieldSlot field : layouts.declaredBy(owner)) {
      if (name.matches(field.name())) {
        String modifiers =
            Modifier.toString(field.modifiers() & (Modifier.STATIC | Modifier.FINAL));
        rows.add(
            "  "
                + (modifiers + " " + ClassNames.simple(field.type())).strip()
                + " "
                + field.name());
      }
    }
    for (MethodInfo method : classFiles.methodsOf(owner)) {
      if (name.matches(method.name()) && !method.name().equals(MethodInfo.INITIALISER)) {
        rows.add("  " + signature(method));
      }
    }
    return rows;
  }

  private static String signature(MethodInfo method) {
    StringJoiner parameters = new StringJoiner(", ", "(", ")");
    for (MethodInfo.Parameter parameter : method.parameters()) {
      String name = parameter.name();
      parameters.add(ClassNames.simple(parameter.type()) + (name == null ? "" : " " + name));
    }
    return (method.isStatic() ? "static " : "")
        + (method.isConstructor()
            ? "new"
            : ClassNames.simple(method.returnType()) + " " + method.name())
        + parameters;
  }

  private static String declaration(Class<?> type) {
    Class<?> parent = type.getSuperclass();
    return type.getName()
        + (type.isInterface() ? " (interface)" : "")
        + (parent == null || parent == Object.class
            ? ""
            : " extends " + ClassNames.simple(parent.getName()));
  }

  private static String cut(List<String> rows, boolean all) {
    int shown = all ? rows.size() : Math.min(rows.size(), MAX_ROWS);
    String text =
        rows.stream().limit(shown).map(Escapes::oneLine).collect(Collectors.joining("\n"));
    return shown == rows.size()
        ? text
        : text + "\n... and " + (rows.size() - shown) + " more lines. To see them, add: all";
  }
}
