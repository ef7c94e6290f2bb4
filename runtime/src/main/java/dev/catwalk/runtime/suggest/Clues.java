package dev.catwalk.runtime.suggest;

import dev.catwalk.runtime.member.ClassFiles;
import dev.catwalk.runtime.member.ClassFiles.FieldDeclaration;
import dev.catwalk.runtime.probe.MethodInfo;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds members by what they are called, in class files. It lasts for one command. */
final class Clues {
  private final Map<Class<?>, List<FieldDeclaration>> fields = new HashMap<>();
  private final Map<Class<?>, List<MethodInfo>> methods = new HashMap<>();
  private final ClassFiles classFiles;

  Clues(ClassFiles classFiles) {
    this.classFiles = classFiles;
  }

  static List<String> words(String spaced) {
    return List.of(spaced.split(" ", -1));
  }

  /** The instance fields, inherited ones last. */
  List<FieldDeclaration> fieldsOf(Class<?> type) {
    return GameClasses.withBases(type).stream()
        .flatMap(owner -> fields.computeIfAbsent(owner, classFiles::fieldsOf).stream())
        .filter(field -> !Modifier.isStatic(field.modifiers()))
        .toList();
  }

  /** The methods, inherited ones last. */
  List<MethodInfo> methodsOf(Class<?> type) {
    return GameClasses.withBases(type).stream()
        .flatMap(owner -> declaredMethods(owner).stream())
        .toList();
  }

  /**
   * The field that the first word names, itself or through a getter that only returns it. The
   * answer is never the getter, because an override of that could write.
   */
  @Nullable String field(Class<?> type, List<String> words, Predicate<String> fitsType) {
    List<FieldDeclaration> fitting =
        fieldsOf(type).stream().filter(field -> fitsType.test(field.type())).toList();
    for (String word : words) {
      String returned = fitting.isEmpty() ? null : returnedByGetter(type, word);
      for (FieldDeclaration field : fitting) {
        if (field.name().equals(returned) || stem(field.name()).equals(word)) {
          return field.name();
        }
      }
    }
    return null;
  }

  /** The fitting method that the first word names. */
  @Nullable String method(Class<?> type, List<String> words, Predicate<MethodInfo> fits) {
    List<String> names = methodsOf(type).stream().filter(fits).map(MethodInfo::name).toList();
    return words.stream().filter(names::contains).findFirst().orElse(null);
  }

  private List<MethodInfo> declaredMethods(Class<?> owner) {
    return methods.computeIfAbsent(owner, classFiles::methodsOf);
  }

  private @Nullable String returnedByGetter(Class<?> type, String word) {
    for (Class<?> owner : GameClasses.withBases(type)) {
      for (MethodInfo method : declaredMethods(owner)) {
        if (method.parameters().isEmpty() && stem(method.name()).equals(word)) {
          try {
            return classFiles.fieldReturnedBy(owner.getDeclaredMethod(method.name()));
          } catch (NoSuchMethodException | LinkageError beyondReflection) {
            return null;
          }
        }
      }
    }
    return null;
  }

  /** {@code parent} for {@code mParent}, {@code _parent} and {@code getParent}. */
  private static String stem(String name) {
    int start = 0;
    for (String prefix : List.of("get", "is", "m", "b")) {
      int end = prefix.length();
      if (name.startsWith(prefix)
          && name.length() > end
          && !Character.isLowerCase(name.charAt(end))) {
        start = end;
      }
    }
    return name.substring(start).replace("_", "").toLowerCase(Locale.ROOT);
  }
}
