package dev.catwalk.runtime.query;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.catwalk.runtime.object.Census;
import dev.catwalk.runtime.object.TrackedClass;
import dev.catwalk.runtime.object.TrackedObject;
import dev.catwalk.runtime.text.Csv;
import dev.catwalk.runtime.text.Plural;
import dev.catwalk.runtime.text.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/** How many objects each class has, and their shallow bytes. */
public final class ClassCounts {
  /** The order of the rows. */
  public enum Order {
    BYTES,
    COUNT,
    NAME
  }

  private record Row(TrackedClass type, int count, long bytes) {
    String fullName() {
      return type.name();
    }
  }

  private final List<Row> rows = new ArrayList<>();

  ClassCounts(Census census, int[] indexes, ToLongFunction<Object> sizer, Order order) {
    Map<TrackedClass, long[]> countAndSize = new HashMap<>();
    for (int index : indexes) {
      TrackedObject entry = census.entry(index);
      if (entry.isClassDefault()) {
        continue;
      }
      long[] tally = countAndSize.computeIfAbsent(entry.type(), type -> new long[2]);
      tally[0]++;
      Object sample = tally[1] == 0 ? entry.get() : null;
      if (sample != null) {
        tally[1] = sizer.applyAsLong(sample);
      }
    }
    countAndSize.forEach(
        (type, tally) -> rows.add(new Row(type, (int) tally[0], tally[0] * tally[1])));
    Comparator<Row> byName =
        Comparator.comparing((Row row) -> row.type.simpleName(), String.CASE_INSENSITIVE_ORDER)
            .thenComparing(Row::fullName);
    rows.sort(
        switch (order) {
          case BYTES -> Comparator.comparingLong((Row row) -> -row.bytes).thenComparing(byName);
          case COUNT -> Comparator.comparingInt((Row row) -> -row.count).thenComparing(byName);
          case NAME -> byName;
        });
  }

  void write(Format format, OutputStream out) throws IOException {
    if (format == Format.JSON) {
      writeJson(out);
    } else {
      out.write((format == Format.CSV ? csv() : table()).getBytes(UTF_8));
    }
  }

  /** A class goes by its simple name unless another row has that too. */
  private String table() {
    Map<String, Long> uses =
        rows.stream()
            .collect(Collectors.groupingBy(row -> row.type.simpleName(), Collectors.counting()));
    Table table = new Table("Class", "Count", "Bytes");
    for (Row row : rows) {
      boolean unique = uses.getOrDefault(row.type.simpleName(), 1L) == 1;
      table.add(unique ? row.type.simpleName() : row.fullName(), row.count, row.bytes);
    }
    long objects = rows.stream().mapToLong(Row::count).sum();
    long bytes = rows.stream().mapToLong(Row::bytes).sum();
    return table + "\n" + Plural.of(objects, "object") + ", " + Plural.of(bytes, "byte");
  }

  private String csv() {
    StringJoiner lines = new StringJoiner("\n").add("Class,Count,Bytes");
    rows.forEach(row -> lines.add(Csv.cell(row.fullName()) + "," + row.count + "," + row.bytes));
    return lines.toString();
  }

  private void writeJson(OutputStream out) throws IOException {
    try (JsonGenerator json = ObjectRows.openJson(out)) {
      json.writeStartArray();
      for (Row row : rows) {
        json.writeStartObject();
        json.writeStringField("class", row.fullName());
        json.writeNumberField("count", row.count);
        json.writeNumberField("bytes", row.bytes);
        json.writeEndObject();
      }
      json.writeEndArray();
    }
  }
}
