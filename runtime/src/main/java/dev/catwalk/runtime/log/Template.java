package dev.catwalk.runtime.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.catwalk.runtime.text.Escapes;
import java.util.ArrayList;
import java.util.List;

/** Fixed text with holes between its parts, encoded once. Each hole takes one value. */
public final class Template {
  final byte[][] parts;

  /** Given by the log's {@link TemplateNumbers}. */
  volatile int number;

  public Template(List<String> texts) {
    parts = new byte[texts.size()][];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = Escapes.oneLine(texts.get(i)).getBytes(UTF_8);
    }
  }

  public static Template of(String... texts) {
    return new Template(List.of(texts));
  }

  /** A message in which each {@code {}} is a hole. */
  static Template ofFormat(String format) {
    List<String> texts = new ArrayList<>();
    int start = 0;
    for (int hole = format.indexOf("{}"); hole >= 0; hole = format.indexOf("{}", start)) {
      texts.add(format.substring(start, hole));
      start = hole + 2;
    }
    texts.add(format.substring(start));
    return new Template(texts);
  }
}
