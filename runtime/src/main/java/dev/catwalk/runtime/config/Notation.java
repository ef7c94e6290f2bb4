package dev.catwalk.runtime.config;

import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.value.Converter;
import dev.catwalk.runtime.value.ValuePrinter;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/** Goes between a property's values and their text. Values are compared and remembered as text. */
final class Notation {
  final Converter converter;

  private final ValuePrinter printer;

  Notation(Converter converter, Layouts layouts) {
    this.converter = converter;
    this.printer = ValuePrinter.exact(layouts);
  }

  String print(@Nullable Object value) {
    return printer.print(value);
  }

  @Nullable Object read(String text, Type type, @Nullable Object current) {
    return converter.convert(Converter.parse(text, type), type, current);
  }
}
