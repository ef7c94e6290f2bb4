package dev.catwalk.runtime.object;

import dev.catwalk.api.ObjectFlag;
import org.jspecify.annotations.Nullable;

/**
 * What has been said of one object outright. It is kept apart from what the rules read, so that a
 * reading on another thread cannot overwrite it. Null leaves the name or the outer to the rules.
 *
 * @param outer as {@link TrackedObject#outer()} gives it
 */
record Given(@Nullable String name, @Nullable Object outer, int flags) {
  static final Given NOTHING = new Given(null, null, 0);

  static Given ofClassDefault(TrackedClass type) {
    return new Given(
        "Default__" + type.simpleName(),
        null,
        ObjectFlag.CLASS_DEFAULT_OBJECT.mask() | ObjectFlag.ARCHETYPE_OBJECT.mask());
  }
}
