package dev.catwalk.api;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Formats a line where no agent does. Whatever an argument does, it does not throw. */
final class Message {
  private Message() {}

  static void evaluateLazy(@Nullable Object[] arguments) {
    for (int i = 0; i < arguments.length; i++) {
      try {
        if (arguments[i] instanceof Lazy lazy) {
          arguments[i] = lazy.get();
        }
      } catch (Throwable failure) {
        arguments[i] = "<threw " + failure.getClass().getName() + ">";
      }
    }
  }

  /** The last argument, if it is a Throwable that no hole takes. */
  static @Nullable Throwable thrown(String format, @Nullable Object[] arguments) {
    if (arguments.length == 0 || !(arguments[arguments.length - 1] instanceof Throwable last)) {
      return null;
    }
    return String.valueOf(format).split("\\{}", -1).length <= arguments.length ? last : null;
  }

  static String format(String format, @Nullable Object[] arguments) {
    String[] parts = String.valueOf(format).split("\\{}", -1);
    int count = arguments.length - (thrown(format, arguments) == null ? 0 : 1);
    StringBuilder text = new StringBuilder(parts[0]);
    for (int i = 1; i < Math.max(parts.length, count + 1); i++) {
      String value = i <= count ? text(arguments[i - 1]) : "{}";
      text.append(i < parts.length ? value + parts[i] : " " + value);
    }
    return text.toString();
  }

  private static String text(@Nullable Object value) {
    try {
      String bracketed = Arrays.deepToString(new Object[] {value});
      return bracketed.substring(1, bracketed.length() - 1);
    } catch (Throwable failure) {
      return "<threw " + failure.getClass().getName() + ">";
    }
  }
}
