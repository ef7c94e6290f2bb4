package dev.catwalk.runtime.probe;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where woven code finds what to call, by the number of its site. */
public interface Switchboard {
  /** A number that no attach has used. Its site is closed. */
  int newSite();

  /** Woven code hands the target its {@code this}, and gets a token. Null closes the site. */
  void connect(int site, @Nullable Function<@Nullable Object, @Nullable Object> target);
}
