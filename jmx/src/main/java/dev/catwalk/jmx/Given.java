package dev.catwalk.jmx;

import java.util.List;
import java.util.Objects;
import javax.management.MBeanParameterInfo;
import org.jspecify.annotations.Nullable;

/** The arguments of one operation. */
record Given(List<MBeanParameterInfo> parameters, List<@Nullable Object> values) {
  /** JConsole fills each text field with the word "String", and sends that if it is left alone. */
  @Nullable String optional(int position) {
    String text = Objects.toString(values.get(position), "").strip();
    return text.isEmpty() || text.equals("String") ? null : text;
  }

  String orEmpty(int position) {
    return Objects.requireNonNullElse(optional(position), "");
  }

  String required(int position) {
    String text = optional(position);
    if (text == null) {
      throw missing(position);
    }
    return text;
  }

  int number(int position) {
    if (values.get(position) instanceof Number number) {
      return number.intValue();
    }
    throw missing(position);
  }

  /** JConsole fills each number field with 0. */
  int number(int position, int ifZero) {
    return number(position) == 0 ? ifZero : number(position);
  }

  private IllegalArgumentException missing(int position) {
    MBeanParameterInfo parameter = parameters.get(position);
    return new IllegalArgumentException(
        "Fill in '" + parameter.getName() + "'. " + parameter.getDescription());
  }
}
