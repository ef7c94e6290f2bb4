package dev.catwalk.runtime.recorder;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;

/** Writes the events of the Chrome trace format, within a span of time and on named tracks. */
final class TraceEvents {
  private final Map<String, Integer> tracks = new HashMap<>();
  private final JsonGenerator json;
  private final long fromNanos;
  private final long toNanos;
  private int nextId;

  TraceEvents(JsonGenerator json, long fromNanos, long toNanos) throws IOException {
    this.json = json;
    this.fromNanos = fromNanos;
    this.toNanos = toNanos;
    begin("M", "process_name", "__metadata", 0, fromNanos);
    end("name", "Game");
  }

  /** A track is shown by the name that it first has. */
  int track(String key, String name) throws IOException {
    Integer known = tracks.get(key);
    if (known != null) {
      return known;
    }
    int track = tracks.size() + 1;
    tracks.put(key, track);
    begin("M", "thread_name", "__metadata", track, fromNanos);
    end("name", name);
    return track;
  }

  /** Slices of one track must nest. The details are keys and values in turn. */
  void slice(int track, String category, String name, long start, long end, String... details)
      throws IOException {
    if (shows(start, end)) {
      begin("X", name, category, track, start);
      json.writeNumberField("dur", micros(end).subtract(micros(start)));
      end(details);
    }
  }

  void instant(int track, String category, String name, long nanos, String... details)
      throws IOException {
    if (shows(nanos, nanos)) {
      begin("i", name, category, track, nanos);
      json.writeStringField("s", "t");
      end(details);
    }
  }

  /** Spans may overlap. A viewer puts those of one name on one track. */
  void span(int track, String category, String name, long start, long end, String... details)
      throws IOException {
    if (shows(start, end)) {
      String id = "0x" + Integer.toHexString(++nextId);
      begin("b", name, category, track, start);
      json.writeStringField("id", id);
      end(details);
      begin("e", name, category, track, end);
      json.writeStringField("id", id);
      end();
    }
  }

  private boolean shows(long start, long end) {
    return end - fromNanos >= 0 && toNanos - start >= 0;
  }

  private BigDecimal micros(long nanos) {
    return BigDecimal.valueOf(Math.max(0, Math.min(nanos - fromNanos, toNanos - fromNanos)), 3);
  }

  private void begin(String phase, String name, String category, int track, long nanos)
      throws IOException {
    json.writeStartObject();
    json.writeStringField("ph", phase);
    json.writeStringField("name", name);
    json.writeStringField("cat", category);
    json.writeNumberField("pid", 1);
    json.writeNumberField("tid", track);
    json.writeNumberField("ts", micros(nanos));
  }

  private void end(String... details) throws IOException {
    json.writeObjectFieldStart("args");
    for (int i = 0; i < details.length; i += 2) {
      json.writeStringField(details[i], details[i + 1]);
    }
    json.writeEndObject();
    json.writeEndObject();
  }
}
