package dev.catwalk.runtime.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import dev.catwalk.runtime.base.Resources;
import dev.catwalk.runtime.frame.FrameTime;
import dev.catwalk.runtime.object.Census;
import dev.catwalk.runtime.object.Flags;
import dev.catwalk.runtime.query.OuterChains;
import dev.catwalk.runtime.text.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Writes the page, with its data as JSON inside. The page's own script lays it out. */
final class ReportPage {
  static final int MAX_OBJECTS = 250_000;

  private ReportPage() {}

  static void write(Findings findings, OutputStream out) throws IOException {
    String[] halves = Resources.text(ReportPage.class, "report.html").split("@DATA@", 2);
    out.write(halves[0].getBytes(UTF_8));
    try (JsonGenerator json = Json.generator(out).setCharacterEscapes(new ScriptSafe())) {
      json.writeStartObject();
      for (Map.Entry<String, String> text : findings.texts().entrySet()) {
        json.writeStringField(text.getKey(), text.getValue());
      }
      Path picture = findings.picture();
      if (picture != null) {
        json.writeBinaryField("png", Files.readAllBytes(picture));
      }
      json.writeNumberField("hitchMillis", findings.hitchMillis());
      json.writeArrayFieldStart("frameMillis");
      for (FrameTime frame : findings.frames()) {
        json.writeNumber(Math.round(frame.millis() * 100) / 100.0);
      }
      json.writeEndArray();
      writeObjects(findings.census(), json);
      json.writeEndObject();
    }
    out.write(halves[1].getBytes(UTF_8));
  }

  /** One member of each cycle is given no outer, so that the page has a tree. */
  private static void writeObjects(Census census, JsonGenerator json) throws IOException {
    BitSet cycleStarts = new OuterChains(census).cycleStarts();
    Set<Integer> masks = new TreeSet<>();
    json.writeArrayFieldStart("objects");
    for (int index : census.indexes().limit(MAX_OBJECTS).toArray()) {
      json.writeStartArray();
      json.writeNumber(index);
      json.writeString(census.entry(index).type().simpleName());
      json.writeString(census.name(index));
      json.writeNumber(cycleStarts.get(index) ? Census.NO_OUTER : census.outer(index));
      json.writeNumber(census.flags(index));
      json.writeEndArray();
      masks.add(census.flags(index));
    }
    json.writeEndArray();
    json.writeObjectFieldStart("flags");
    for (int mask : masks) {
      json.writeStringField(Integer.toString(mask), Flags.text(mask));
    }
    json.writeEndObject();
  }

  /** Without a {@code <}, no text can end the script element that holds it. */
  private static final class ScriptSafe extends CharacterEscapes {
    @Override
    public int[] getEscapeCodesForAscii() {
      int[] escapes = standardAsciiEscapesForJSON();
      escapes['<'] = ESCAPE_STANDARD;
      return escapes;
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int character) {
      return null;
    }
  }
}
