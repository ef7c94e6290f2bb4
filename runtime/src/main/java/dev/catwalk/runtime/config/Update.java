package dev.catwalk.runtime.config;

import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.frame.GameThread;
import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.probe.ClassNames;
import dev.catwalk.runtime.text.Plural;
import dev.catwalk.runtime.value.Converter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Brings the live objects from one model's values to another's. */
final class Update {
  private final ClassDefaults defaults;
  private final Model before;
  private final Model after;
  private final Map<Class<?>, List<Change>> changes = new LinkedHashMap<>();
  private final List<Runnable> writes = new ArrayList<>();

  /**
   * A default that is null is unknown. A forced change reaches objects that the game has changed
   * too.
   */
  private static final class Change {
    final Property property;
    final @Nullable String oldDefault;
    final @Nullable String newDefault;
    final boolean forced;
    int objects;

    /** The first object takes the long way, which notes what the code gave it. */
    boolean hasMetObject;

    /** Set if it is the same for all objects, which spares printing and parsing for each. */
    @Nullable Outcome outcome;

    Change(
        Property property,
        @Nullable String oldDefault,
        @Nullable String newDefault,
        boolean forced) {
      this.property = property;
      this.oldDefault = oldDefault;
      this.newDefault = newDefault;
      this.forced = forced;
    }

    /** Otherwise it reaches only the objects that hold the old default. */
    boolean isForAll() {
      return forced || oldDefault == null;
    }
  }

  /** The two defaults as values. */
  private record Outcome(@Nullable Object oldValue, @Nullable Object newValue) {}

  Update(ClassDefaults defaults, Model before, Model after) {
    this.defaults = defaults;
    this.before = before;
    this.after = after;
  }

  /** Notes what has changed for a class. A static field is noted for its home alone. */
  void compare(Class<?> type, BiPredicate<Class<?>, Property> isForced) {
    ClassConfig old = before.of(type);
    ClassConfig now = after.of(type);
    for (Property property : now.properties) {
      boolean forced = isForced.test(type, property);
      boolean differs = forced || !now.content(property).equals(old.content(property));
      if (differs && (!property.field().isStatic() || property.home() == type)) {
        try {
          String oldDefault = old.properties.contains(property) ? defaults.of(old, property) : null;
          Change change = new Change(property, oldDefault, defaults.of(now, property), forced);
          boolean perObject = old.perObject || now.perObject;
          if (!perObject && change.newDefault != null && Converter.isImmutable(property.type())) {
            change.outcome =
                new Outcome(valueOf(oldDefault, property), valueOf(change.newDefault, property));
          }
          if (perObject || change.isForAll() || !Objects.equals(oldDefault, change.newDefault)) {
            changes.computeIfAbsent(type, key -> new ArrayList<>()).add(change);
          }
        } catch (IllegalArgumentException e) {
          after.report(Failures.explain(e));
        }
      }
    }
  }

  private @Nullable Object valueOf(@Nullable String printed, Property property) {
    return printed == null ? null : defaults.notation.read(printed, property.type(), null);
  }

  boolean needsInstancesOf(Class<?> type) {
    return changes.getOrDefault(type, List.of()).stream()
        .anyMatch(change -> !change.property.field().isStatic());
  }

  boolean needsInstances() {
    return changes.keySet().stream().anyMatch(this::needsInstancesOf);
  }

  /** The objects are compared and written between frames. The function gives an object's name. */
  void run(
      List<Object> instances,
      Predicate<Class<?>> hasStatics,
      Function<Object, @Nullable String> names,
      GameThread gameThread) {
    changes.forEach(
        (type, ofType) ->
            ofType.stream()
                .filter(change -> change.property.field().isStatic() && hasStatics.test(type))
                .forEach(change -> writes.add(() -> write(change, type, type, null))));
    for (Object object : instances) {
      Class<?> type = object.getClass();
      for (Change change : changes.getOrDefault(type, List.of())) {
        if (!change.property.field().isStatic()) {
          writes.add(
              () ->
                  write(
                      change, type, object, after.of(type).perObject ? names.apply(object) : null));
        }
      }
    }
    gameThread.write(writes.size(), i -> writes.get(i).run());
  }

  /** One line for each default that has changed, and each that has reached an object. */
  List<String> describe() {
    List<String> lines = new ArrayList<>();
    changes.forEach(
        (type, ofType) -> {
          for (Change change : ofType) {
            if (change.objects > 0
                || change.forced
                || !Objects.equals(change.oldDefault, change.newDefault)) {
              lines.add(
                  ClassNames.simple(type.getName())
                      + "."
                      + change.property.name()
                      + ": "
                      + Config.shown(change.oldDefault)
                      + " -> "
                      + Config.shown(change.newDefault)
                      + (change.property.field().isStatic()
                          ? ""
                          : " (" + Plural.of(change.objects, "object") + ")"));
            }
          }
        });
    return lines;
  }

  private void write(Change change, Class<?> type, Object holder, @Nullable String name) {
    Property property = change.property;
    FieldSlot field = property.field();
    Outcome known = change.outcome;
    if (known != null && change.hasMetObject) {
      Object value = field.read(holder);
      if ((change.isForAll() || Objects.equals(known.oldValue, value))
          && !Objects.equals(known.newValue, value)) {
        field.write(holder, known.newValue);
        change.objects++;
      }
      return;
    }
    change.hasMetObject = true;
    ClassConfig now = after.of(type);
    try {
      String current = defaults.notation.print(field.read(holder));
      String expected =
          defaults.after(before.of(type).settings(property, name), property, change.oldDefault);
      if (expected != null && !change.forced && !expected.equals(current)) {
        return;
      }
      CodeValues code = defaults.codeOf(type, property);
      List<Setting> settings = now.settings(property);
      if (before.of(type).settings(property).isEmpty()) {
        code.noteAlive(field, current);
      }
      String base =
          change.newDefault != null
              ? change.newDefault
              : settings.isEmpty()
                  ? code.foundAlive(field)
                  : defaults.after(settings, property, current);
      String wanted =
          defaults.after(now.settings(property, name), property, base == null ? current : base);
      if (wanted != null && !wanted.equals(current)) {
        field.write(holder, defaults.notation.read(wanted, property.type(), field.read(holder)));
        change.objects++;
      }
    } catch (IllegalArgumentException e) {
      after.report(type.getName() + "." + field.name() + ": " + e.getMessage());
    }
  }
}
