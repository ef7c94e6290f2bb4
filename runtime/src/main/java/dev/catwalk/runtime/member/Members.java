package dev.catwalk.runtime.member;

import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.PerClass;
import dev.catwalk.runtime.probe.ClassNames;
import dev.catwalk.runtime.text.Typos;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Makes the MEMBERs of the command language, and finds what each of their steps means. */
public final class Members {
  private final Cells cells;
  private final Layouts layouts;
  private final ClassFiles classFiles;
  private final Consumer<Class<?>> opener;

  /** The opener makes a class's package accessible to Catwalk, whatever its module says. */
  public Members(Cells cells, Layouts layouts, ClassFiles classFiles, Consumer<Class<?>> opener) {
    this.cells = cells;
    this.layouts = layouts;
    this.classFiles = classFiles;
    this.opener = opener;
  }

  public Member parse(String text) {
    List<PerClass<Step>> steps = new ArrayList<>();
    for (String name : text.split("\\.", -1)) {
      String identifier = name.endsWith("()") ? name.substring(0, name.length() - 2) : name;
      if (identifier.isEmpty() || !identifier.chars().allMatch(Character::isJavaIdentifierPart)) {
        throw new IllegalArgumentException(
            "'" + text + "' is not a member, such as parent, getParent() or body.position.x.");
      }
      steps.add(new PerClass<>(cells, type -> resolve(type, name)));
    }
    return new Member(text, steps);
  }

  /** Refuses a member whose first step is in none of these classes. */
  public void check(Member member, List<Class<?>> candidates) {
    String name = member.toString().split("\\.", -1)[0];
    Set<String> known = new TreeSet<>();
    for (Class<?> type : candidates) {
      if (member.existsIn(type)) {
        return;
      }
      for (Class<?> owner : ClassNames.lineage(type)) {
        layouts.declaredBy(owner).forEach(field -> known.add(field.name()));
        getters(owner).forEach(getter -> known.add(getter.getName() + "()"));
      }
    }
    if (!candidates.isEmpty()) {
      String hint = known.contains(name + "()") ? name + "()" : name;
      throw new IllegalArgumentException(
          candidates.get(0).getName() + " has no member '" + name + "'." + Typos.hint(hint, known));
    }
  }

  private Step resolve(Class<?> type, String name) {
    if (!name.endsWith("()")) {
      FieldSlot field = layouts.find(type, name);
      return field == null ? Step.ABSENT : new Step(field, null);
    }
    for (Class<?> owner : ClassNames.lineage(type)) {
      for (Method getter : getters(owner)) {
        if (name.equals(getter.getName() + "()") && !Modifier.isAbstract(getter.getModifiers())) {
          return stepFor(getter);
        }
      }
    }
    return Step.ABSENT;
  }

  private Step stepFor(Method getter) {
    String returned = classFiles.fieldReturnedBy(getter);
    FieldSlot field = returned == null ? null : layouts.find(getter.getDeclaringClass(), returned);
    if (field != null) {
      return new Step(field, null);
    }
    opener.accept(getter.getDeclaringClass());
    getter.setAccessible(true);
    return new Step(null, new Invoker(getter));
  }

  private static List<Method> getters(Class<?> owner) {
    try {
      return Arrays.stream(owner.getDeclaredMethods())
          .filter(m -> m.getParameterCount() == 0 && m.getReturnType() != void.class)
          .filter(m -> !m.isBridge())
          .toList();
    } catch (LinkageError missingOptionalType) {
      return List.of();
    }
  }
}
