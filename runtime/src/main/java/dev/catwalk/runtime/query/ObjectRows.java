package dev.catwalk.runtime.query;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import dev.catwalk.runtime.object.Census;
import dev.catwalk.runtime.object.Flags;
import dev.catwalk.runtime.object.TrackedObject;
import dev.catwalk.runtime.text.Csv;
import dev.catwalk.runtime.text.Json;
import dev.catwalk.runtime.text.Utf8Buffer;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/** Streams one row an object: index, class, name, outer chain and flags. */
final class ObjectRows {
  private static final int BATCH_BYTES = 64 * 1024;
  private static final int ROWS_A_STEP = 128;
  private static final int ROWS_A_REPORT = 1024;

  private final Census census;
  private final OuterChains chains;
  private final TextRows textRows;

  ObjectRows(Census census) {
    this.census = census;
    this.chains = new OuterChains(census);
    this.textRows = new TextRows(census, chains);
  }

  /** Now and then, tells how many rows are done. */
  void write(int[] indexes, Format format, OutputStream out, IntConsumer progress)
      throws IOException {
    if (format == Format.JSON) {
      writeJson(indexes, out, progress);
      return;
    }
    Utf8Buffer rows = new Utf8Buffer(2 * BATCH_BYTES);
    if (format == Format.CSV) {
      rows.append("Index,Class,Name,OuterIndex,Outers,Flags,Serial\n".getBytes(UTF_8));
    }
    for (int from = 0; from < indexes.length; from += ROWS_A_STEP) {
      int to = Math.min(from + ROWS_A_STEP, indexes.length);
      report(from, progress);
      if (format == Format.TEXT) {
        textRows.append(indexes, from, to, rows);
      } else {
        for (int row = from; row < to; row++) {
          appendCsv(indexes[row], rows);
        }
      }
      if (rows.size() > BATCH_BYTES) {
        rows.writeTo(out);
        rows.truncate(0);
      }
    }
    rows.writeTo(out);
  }

  private static void report(int row, IntConsumer progress) {
    if (row % ROWS_A_REPORT == 0) {
      progress.accept(row);
    }
  }

  private void appendCsv(int index, Utf8Buffer row) {
    TrackedObject entry = census.entry(index);
    int outer = census.outer(index);
    String text =
        String.join(
            ",",
            Integer.toString(index),
            Csv.cell(entry.type().name()),
            Csv.cell(entry.name()),
            outer == Census.NO_OUTER ? "" : Integer.toString(outer),
            Csv.cell(String.join(" -> ", chains.names(index))),
            textRows.flagText(index).replace('+', ' ').strip(),
            entry.serial() + "\n");
    row.append(text.getBytes(UTF_8));
  }

  private void writeJson(int[] indexes, OutputStream out, IntConsumer progress) throws IOException {
    Map<Integer, List<String>> flagNames = new HashMap<>();
    try (JsonGenerator json = openJson(out)) {
      json.writeStartArray();
      for (int row = 0; row < indexes.length; row++) {
        int index = indexes[row];
        report(row, progress);
        TrackedObject entry = census.entry(index);
        json.writeStartObject();
        json.writeNumberField("index", index);
        json.writeStringField("class", entry.type().name());
        json.writeStringField("name", entry.name());
        json.writeFieldName("outerIndex");
        if (census.outer(index) == Census.NO_OUTER) {
          json.writeNull();
        } else {
          json.writeNumber(census.outer(index));
        }
        writeStrings("outers", chains.names(index), json);
        writeStrings("flags", flagNames.computeIfAbsent(census.flags(index), Flags::names), json);
        json.writeNumberField("serial", entry.serial());
        json.writeEndObject();
      }
      json.writeEndArray();
    }
  }

  /** Each object of an array gets its own line. */
  static JsonGenerator openJson(OutputStream out) throws IOException {
    return Json.generator(out)
        .setPrettyPrinter(
            new MinimalPrettyPrinter() {
              @Override
              public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
                json.writeRaw(json.getOutputContext().getParent().inRoot() ? ",\n" : ",");
              }
            });
  }

  private static void writeStrings(String field, List<String> strings, JsonGenerator json)
      throws IOException {
    json.writeArrayFieldStart(field);
    for (String string : strings) {
      json.writeString(string);
    }
    json.writeEndArray();
  }
}
