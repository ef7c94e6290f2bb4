package dev.catwalk.runtime.log;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.text.Json;
import dev.catwalk.runtime.text.Utf8Buffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;

/** Copies each line to {@code Game.jsonl} as one JSON object. */
final class JsonLines implements LineListener, AutoCloseable {
  private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
  private final Utf8Buffer batch = new Utf8Buffer();
  private final JsonGenerator json;
  private final LogFile file;
  private final Health health;
  private volatile boolean closed;

  JsonLines(Path folder, Health health) throws IOException {
    this.health = health;
    json = Json.generator(pending).setRootValueSeparator(null);
    file = new LogFile(folder, ".jsonl", LogFile.MAX_BYTES);
    try {
      file.open();
    } catch (IOException e) {
      file.close();
      throw e;
    }
  }

  Path path() {
    return file.path();
  }

  @Override
  public void onLine(Line line) {
    try {
      json.writeStartObject();
      json.writeStringField("time", LineStamp.iso(line.epochMillis));
      json.writeNumberField("frame", line.frame);
      json.writeStringField("thread", line.thread);
      json.writeStringField("category", line.category.name());
      json.writeStringField("level", line.level.toString());
      json.writeStringField("message", line.message());
      json.writeEndObject();
      json.writeRaw('\n');
    } catch (IOException e) {
      report(e);
    }
  }

  @Override
  public void flush() {
    try {
      json.flush();
      batch.append(pending.toByteArray());
      if (!closed && batch.size() > 0) {
        file.write(batch);
      }
    } catch (IOException e) {
      report(e);
    } finally {
      pending.reset();
      batch.truncate(0);
    }
  }

  @Override
  public void close() {
    closed = true;
    try {
      file.close();
    } catch (IOException e) {
      report(e);
    }
  }

  private void report(IOException failure) {
    health.report("Cannot write the JSON log; make room or choose another home=", failure);
  }
}
