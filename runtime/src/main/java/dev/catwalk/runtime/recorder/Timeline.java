package dev.catwalk.runtime.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.catwalk.runtime.base.NewFiles;
import dev.catwalk.runtime.frame.FrameTime;
import dev.catwalk.runtime.text.Json;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** A span of the record, as a Chrome trace file. */
record Timeline(
    long fromNanos,
    long toNanos,
    List<FrameTime> frames,
    List<GcPause> pauses,
    List<Hitch> hitches,
    Tracks more) {
  private static final String FIRST_BYTES = "{\"otherData\":{\"writer\":\"Catwalk\"";
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyyy.MM.dd-HH.mm.ss", Locale.ROOT).withZone(ZoneOffset.UTC);

  /** Further tracks, read as the file is written. */
  interface Tracks {
    void writeTo(TraceEvents events) throws IOException;
  }

  /** Whether both the name and the content are ours. */
  static boolean wrote(Path file, String prefix) {
    if (!String.valueOf(file.getFileName()).matches(prefix + "-[\\d.]{10}-[\\d.]{8}(_\\d+)?\\.json")
        || !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      return false;
    }
    try (InputStream in = new FileInputStream(file.toFile())) {
      return new String(in.readNBytes(FIRST_BYTES.length()), UTF_8).equals(FIRST_BYTES);
    } catch (IOException e) {
      return false;
    }
  }

  Path save(Path folder, String prefix) {
    String name = prefix + "-" + STAMP.format(Instant.now());
    return NewFiles.write(folder, n -> name + (n == 0 ? "" : "_" + n) + ".json", this::write);
  }

  private void write(OutputStream out) throws IOException {
    try (JsonGenerator json = Json.generator(out)) {
      json.writeStartObject();
      json.writeObjectFieldStart("otherData");
      json.writeStringField("writer", "Catwalk");
      Instant start = Instant.now().minusNanos(System.nanoTime() - fromNanos);
      json.writeStringField("start", start.toString());
      json.writeEndObject();
      json.writeArrayFieldStart("traceEvents");
      writeEvents(new TraceEvents(json, fromNanos, toNanos));
      json.writeEndArray();
      json.writeEndObject();
    }
  }

  private void writeEvents(TraceEvents events) throws IOException {
    int track = events.track("frames", "Frames");
    for (FrameTime frame : frames) {
      String number = Long.toString(frame.number());
      events.slice(track, "frame", "Frame", frame.startNanos(), frame.endNanos(), "frame", number);
    }
    track = events.track("hitches", "Hitches");
    for (Hitch hitch : hitches) {
      String stack = String.join("\n", hitch.stack());
      events.slice(
          track, "hitch", hitch.summary(), hitch.startNanos(), hitch.endNanos(), "stack", stack);
    }
    track = events.track("gc", "GC pauses");
    for (GcPause pause : pauses) {
      events.slice(
          track,
          "gc",
          pause.collector(),
          pause.startNanos(),
          pause.endNanos(),
          "cause",
          pause.cause());
    }
    more.writeTo(events);
  }
}
