package dev.catwalk.runtime.suggest;

import dev.catwalk.runtime.probe.ClassNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The loaded classes of the game and its engine, with their subclasses. Do not keep it. */
final class GameClasses {
  /** Languages and plumbing, which hold no game objects. */
  private static final List<String> LIBRARIES =
      List.of(
          ("dev.catwalk.boot. dev.catwalk.api. kotlin. kotlinx. scala. clojure. groovy."
                  + " org.codehaus. org.lwjgl. com.jogamp. jogamp. org.joml. org.apache."
                  + " com.google. com.fasterxml. com.ctc. org.slf4j. ch.qos. io.netty."
                  + " it.unimi. gnu.trove. org.objectweb. net.bytebuddy. org.yaml. org.json."
                  + " net.miginfocom. com.formdev. org.luaj. org.mozilla. com.jcraft. javafx.")
              .split(" ", -1));

  private final Map<Class<?>, List<Class<?>>> subclasses = new HashMap<>();

  GameClasses(List<Class<?>> loaded) {
    for (Class<?> type : loaded) {
      if (isOfGame(type) && !type.isInterface() && !type.isHidden() && isObjectLike(type)) {
        subclasses.computeIfAbsent(type, key -> new ArrayList<>());
        for (Class<?> base : withBases(type.getSuperclass())) {
          subclasses.computeIfAbsent(base, key -> new ArrayList<>()).add(type);
        }
      }
    }
  }

  /** The classes that a rule can name, those with most subclasses first. */
  List<Class<?>> named() {
    return subclasses.keySet().stream()
        .filter(type -> !type.isSynthetic() && !type.getName().matches(".*\\$(\\d.*)?"))
        .sorted(
            Comparator.<Class<?>>comparingInt(type -> -subclassesOf(type).size())
                .thenComparing(Class::getName))
        .toList();
  }

  List<Class<?>> subclassesOf(Class<?> type) {
    return subclasses.getOrDefault(type, List.of());
  }

  /** The class and its superclasses, as far as they are the game's. */
  static List<Class<?>> withBases(Class<?> type) {
    List<Class<?>> chain = new ArrayList<>();
    for (Class<?> c = type; c != null && isOfGame(c); c = c.getSuperclass()) {
      chain.add(c);
    }
    return chain;
  }

  /** Without a dollar sign, which a shell would expand. */
  static String nameInRule(Class<?> type) {
    return type.getName().replace('$', '.');
  }

  static boolean isOfGame(String className) {
    return !ClassNames.isJdk(className) && LIBRARIES.stream().noneMatch(className::startsWith);
  }

  private static boolean isOfGame(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader != null
        && !loader.equals(ClassLoader.getPlatformClassLoader())
        && isOfGame(type.getName());
  }

  private static boolean isObjectLike(Class<?> type) {
    return !Enum.class.isAssignableFrom(type) && !Throwable.class.isAssignableFrom(type);
  }
}
