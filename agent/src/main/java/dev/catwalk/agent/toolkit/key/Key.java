package dev.catwalk.agent.toolkit.key;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A key, with its code in AWT and JavaFX, which agree, and in GLFW. */
record Key(String name, int awtCode, int glfwCode) {
  private static final List<Key> NAMED =
      List.of(
          new Key("Pause", 19, 284),
          new Key("PrintScreen", 154, 283),
          new Key("ScrollLock", 145, 281),
          new Key("Insert", 155, 260),
          new Key("Delete", 127, 261),
          new Key("Home", 36, 268),
          new Key("End", 35, 269),
          new Key("PageUp", 33, 266),
          new Key("PageDown", 34, 267));

  static Key parse(String text) {
    String name = text.toUpperCase(Locale.ROOT);
    if (name.matches("[A-Z0-9]")) {
      return new Key(name, name.charAt(0), name.charAt(0));
    } else if (name.matches("F([1-9]|1[012])")) {
      int number = Integer.parseInt(name.substring(1));
      return new Key(name, 111 + number, 289 + number);
    }
    return NAMED.stream()
        .filter(key -> key.name.equalsIgnoreCase(text))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "Unknown key '"
                        + text
                        + "'. Choose F1 to F12, a letter, a digit or one of: "
                        + NAMED.stream().map(Key::name).collect(Collectors.joining(", "))
                        + "."));
  }
}
