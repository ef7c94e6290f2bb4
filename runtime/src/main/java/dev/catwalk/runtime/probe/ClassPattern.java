package dev.catwalk.runtime.probe;

import dev.catwalk.runtime.base.Sorting;
import dev.catwalk.runtime.text.Glob;
import dev.catwalk.runtime.text.Typos;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * A CLASS of the command language: a full name, a simple name or a glob. A JDK class needs its
 * package, so that {@code Component} or {@code *} means the game's own classes.
 */
public final class ClassPattern {
  private final Glob glob;
  private final boolean namesJdk;

  /** What every match ends in, which rules out most classes without making a string. */
  private final String ending;

  public ClassPattern(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!Character.isJavaIdentifierPart(text.charAt(i)) && ".*?".indexOf(text.charAt(i)) < 0) {
        throw notAClass(text);
      }
    }
    if (text.isEmpty()) {
      throw notAClass(text);
    }
    glob = new Glob(text.replace('$', '.'));
    namesJdk = ClassNames.isJdk(text);
    String pattern = glob.pattern();
    int wild = Math.max(pattern.lastIndexOf('*'), pattern.lastIndexOf('?'));
    ending = pattern.substring(Math.max(wild, pattern.lastIndexOf('.')) + 1);
  }

  /** Whether the pattern names this very class. */
  public boolean names(String className) {
    if (!className.endsWith(ending) || isOutOfReach(className)) {
      return false;
    }
    return glob.matches(className.replace('$', '.'))
        || glob.matches(ClassNames.simple(className).replace('$', '.'))
        || glob.matches(ClassNames.withoutPackage(className).replace('$', '.'));
  }

  /** Whether the pattern names the class or one of its supertypes. */
  public boolean covers(TypeInfo type) {
    if (isOutOfReach(type.name())) {
      return false;
    }
    for (String name : type.lineage()) {
      if (names(name)) {
        return true;
      }
    }
    return false;
  }

  public boolean covers(Class<?> type) {
    return distanceFrom(type) >= 0;
  }

  /** How far up the class's lineage the first named type is, or -1. */
  public int distanceFrom(Class<?> type) {
    List<Class<?>> lineage = ClassNames.lineage(type);
    for (int i = 0; i < lineage.size(); i++) {
      if (names(lineage.get(i).getName())) {
        return i;
      }
    }
    return -1;
  }

  public boolean isExact() {
    return glob.isExact();
  }

  /** The classes that the pattern names. Refuses a simple name that fits several. */
  public List<Class<?>> named(List<Class<?>> loaded) {
    List<Class<?>> named = new ArrayList<>();
    Set<String> names = new TreeSet<>();
    for (Class<?> type : loaded) {
      if (names(type.getName())) {
        named.add(type);
        names.add(type.getName());
      }
    }
    if (isExact() && names.size() > 1) {
      throw new IllegalArgumentException(
          "'" + this + "' is ambiguous. Choose from: " + String.join(", ", names) + ".");
    }
    return named;
  }

  /** The classes that the pattern covers, those that it names first. */
  public List<Class<?>> covered(List<Class<?>> loaded) {
    List<Class<?>> covered = new ArrayList<>(loaded);
    covered.removeIf(type -> !covers(type));
    return Sorting.sorted(covered, Comparator.comparingInt(this::distanceFrom));
  }

  /** As {@link #named}, for a question that makes no sense without a class. */
  public List<Class<?>> require(List<Class<?>> loaded) {
    List<Class<?>> named = named(loaded);
    if (named.isEmpty()) {
      throw new IllegalArgumentException(explainAbsence(loaded));
    }
    return named;
  }

  /** Says that no loaded class has this name, and which was probably meant. */
  public String explainAbsence(List<Class<?>> loaded) {
    boolean qualified = glob.pattern().contains(".");
    Set<String> names = new TreeSet<>();
    for (Class<?> type : loaded) {
      String name = type.getName();
      if (namesJdk || !ClassNames.isJdk(name)) {
        names.add(qualified ? name : ClassNames.simple(name));
      }
    }
    return "No loaded class matches '" + this + "'." + Typos.hint(toString(), names);
  }

  @Override
  public String toString() {
    return glob.pattern();
  }

  private boolean isOutOfReach(String className) {
    return (!namesJdk && ClassNames.isJdk(className)) || ClassNames.isCatwalk(className);
  }

  private static IllegalArgumentException notAClass(String text) {
    return new IllegalArgumentException(
        "'" + text + "' is not a class. Give a name such as Enemy, a.b.Enemy or a.b.*.");
  }
}
