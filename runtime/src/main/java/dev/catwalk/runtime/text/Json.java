package dev.catwalk.runtime.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.JsonRecyclerPools;
import java.io.IOException;
import java.io.OutputStream;

/** Opens JSON for writing. */
public final class Json {
  private Json() {}

  /** Closing the generator leaves the stream open. */
  public static JsonGenerator generator(OutputStream out) throws IOException {
    return JsonFactory.builder()
        // The default pool is a thread local, which would keep Catwalk loaded after a detach.
        .recyclerPool(JsonRecyclerPools.nonRecyclingPool())
        .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
        .build()
        .createGenerator(out);
  }
}
