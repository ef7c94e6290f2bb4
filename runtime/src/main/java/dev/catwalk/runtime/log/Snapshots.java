package dev.catwalk.runtime.log;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.PerClass;
import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.member.Kind;
import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.member.Unread;
import dev.catwalk.runtime.probe.ClassNames;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Stores a value as it is now, without running any of the game's code. */
public final class Snapshots {
  private static final int MAX_FIELDS = 12;
  private static final int MAX_ELEMENTS = 16;
  private static final int MAX_NESTING = 2;

  /** JDK classes whose toString reaches no code of the game. */
  private static final Set<String> PRINTABLE =
      Set.of(
          "java.lang.StringBuilder",
          "java.math.BigDecimal",
          "java.math.BigInteger",
          "java.util.UUID",
          "java.io.File",
          "java.net.URI",
          "java.time.Duration",
          "java.time.Instant");

  private final ObjectNames names;
  private final Layouts layouts;
  private final PerClass<Shape> shapes;
  private final Template failure = Template.of("", ": ", "");

  private record Shape(Template template, List<FieldSlot> fields, boolean printable) {}

  public Snapshots(ObjectNames names, Layouts layouts, Cells cells) {
    this.names = names;
    this.layouts = layouts;
    this.shapes = new PerClass<>(cells, this::shapeOf);
  }

  /** Stores exactly one value. */
  public void store(@Nullable Object value, boolean quoteText, Values into) {
    store(value, quoteText, into, 0);
  }

  private void store(@Nullable Object value, boolean quoteText, Values into, int nesting) {
    if (value instanceof String text) {
      if (quoteText) {
        into.quotedText(text);
      } else {
        into.text(text);
      }
      return;
    }
    Kind kind = Kind.ofBox(value);
    if (value == null || value instanceof Unread) {
      into.text(String.valueOf(value));
    } else if (kind != Kind.REFERENCE) {
      into.primitive(kind, kind.unbox(value));
    } else if (value.getClass().isArray()) {
      storeArray(value, into, nesting);
    } else if (!names.store(value, into)) {
      storeObject(value, into);
    }
  }

  private void storeArray(Object array, Values into, int nesting) {
    int length = Array.getLength(array);
    int shown = nesting < MAX_NESTING ? Math.min(length, MAX_ELEMENTS) : 0;
    into.array(shown, length);
    for (int i = 0; i < shown; i++) {
      store(Array.get(array, i), true, into, nesting + 1);
    }
  }

  private void storeObject(Object object, Values into) {
    if (object instanceof Enum<?> constant) {
      into.text(constant.name());
    } else if (object instanceof Class<?> type) {
      into.text(type.getName());
    } else if (object instanceof Throwable thrown) {
      storeThrowable(thrown, into);
    } else {
      Shape shape = shapes.get(object.getClass());
      if (shape.printable) {
        into.text(object.toString());
        return;
      }
      into.template(shape.template);
      for (int i = 0; i < shape.fields.size(); i++) {
        FieldSlot field = shape.fields.get(i);
        into.primitive(field.kind(), field.bits(object));
      }
    }
  }

  private void storeThrowable(Throwable thrown, Values into) {
    // The JDK works out a NullPointerException's message only when asked.
    Object message =
        thrown.getClass() == NullPointerException.class
            ? thrown.getMessage()
            : requireNonNull(layouts.find(Throwable.class, "detailMessage")).reference(thrown);
    if (message instanceof String text) {
      into.template(failure);
      into.text(thrown.getClass().getName());
      into.text(text);
    } else {
      into.text(thrown.getClass().getName());
    }
  }

  private Shape shapeOf(Class<?> type) {
    List<FieldSlot> fields = new ArrayList<>(layouts.instanceFields(type));
    // Of a JDK collection, only the size says anything.
    boolean collection =
        Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
    fields.removeIf(
        field ->
            field.kind() == Kind.REFERENCE
                || (collection
                    && ClassNames.isJdk(field.owner().getName())
                    && !field.name().equals("size")));
    List<FieldSlot> shown = List.copyOf(fields.subList(0, Math.min(fields.size(), MAX_FIELDS)));
    List<String> parts = new ArrayList<>();
    String before = ClassNames.simple(type.getName()) + "{";
    for (FieldSlot field : shown) {
      parts.add(before + field.name() + "=");
      before = ", ";
    }
    String more = fields.size() > MAX_FIELDS ? ", +" + (fields.size() - MAX_FIELDS) + " more" : "";
    parts.add((shown.isEmpty() ? before : more) + "}");
    return new Shape(new Template(parts), shown, PRINTABLE.contains(type.getName()));
  }
}
