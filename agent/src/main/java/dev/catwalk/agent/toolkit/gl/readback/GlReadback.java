package dev.catwalk.agent.toolkit.gl.readback;

import static dev.catwalk.agent.toolkit.gl.readback.GlReadState.PIXEL_PACK_BUFFER;
import static dev.catwalk.agent.toolkit.gl.readback.GlReadState.PIXEL_PACK_BUFFER_BINDING;
import static java.util.Objects.requireNonNull;

import dev.catwalk.agent.toolkit.adapter.Library;
import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.base.Preload;
import dev.catwalk.runtime.screenshot.Exposure;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Reads one context's frames back, for any binding. A frame goes into a pixel buffer object, which
 * is mapped once its fence has passed and copied by a worker. A context without fences is read at
 * once. Every method that takes a {@link Gl} needs the context to be current.
 */
public final class GlReadback {
  private static final int STREAM_READ = 0x88E1;
  private static final int MAP_READ_BIT = 1;
  private static final int SYNC_GPU_COMMANDS_COMPLETE = 0x9117;
  private static final int SYNC_FLUSH_COMMANDS_BIT = 1;
  private static final int TIMEOUT_EXPIRED = 0x911B;
  private static final long KEEP_NANOS = TimeUnit.SECONDS.toNanos(10);

  private final List<Slot> slots = new ArrayList<>();
  private final GlFeatures features;
  private long lastUse;

  /**
   * Being filled while it has an exposure. It stays mapped, with its negative, until its next use.
   */
  private static final class Slot {
    int buffer;
    int bytes;
    @Nullable Object fence;
    @Nullable ByteBuffer memory;
    @Nullable Exposure exposure;
    @Nullable GlNegative negative;

    boolean isFree() {
      return exposure == null && (negative == null || negative.isReleased());
    }
  }

  public GlReadback(Gl gl) {
    this.features = GlFeatures.of(gl);
  }

  /** Loads the read-back's classes, so that the game's thread need not. */
  public static void prepare() {
    Preload.classes(
        Slot.class, GlFeatures.class, GlReadState.class, GlNegative.class, WindowSystem.Size.class);
    // The first call through any library links a call site.
    Library jdk = new Library(null);
    jdk.linkAll("java.lang.System", "nanoTime()J");
    jdk.call("nanoTime");
  }

  /** Call just before the swap. The work for this frame began at {@code start}. */
  public void capture(Gl gl, Exposure exposure, long start) {
    capture(gl, 0, exposure, start);
  }

  /** The same from a framebuffer of ours. */
  public void capture(Gl gl, int source, Exposure exposure, long start) {
    lastUse = start;
    Slot slot = freeSlot();
    int bytes = Integer.BYTES * exposure.width() * exposure.height();
    try (GlReadState state = new GlReadState(gl, features, source)) {
      if (features.fences()) {
        slot.buffer = slot.buffer == 0 ? gl.genBuffer() : slot.buffer;
        gl.bindBuffer(PIXEL_PACK_BUFFER, slot.buffer);
        if (slot.negative != null) {
          gl.unmapBuffer(PIXEL_PACK_BUFFER);
          slot.negative = null;
        }
        if (slot.bytes != bytes) {
          gl.bufferData(PIXEL_PACK_BUFFER, bytes, STREAM_READ);
        }
      } else if (slot.bytes != bytes) {
        slot.memory = ByteBuffer.allocateDirect(bytes);
      }
      slot.bytes = bytes;
      state.read(exposure.width(), exposure.height(), slot.memory);
      slot.fence = features.fences() ? gl.fenceSync(SYNC_GPU_COMMANDS_COMPLETE) : null;
    } catch (RuntimeException | OutOfMemoryError failure) {
      exposure.fail("Cannot read the window: " + Failures.explain(failure));
      return;
    }
    exposure.stalledSince(start);
    if (slot.memory == null) {
      slot.exposure = exposure;
    } else {
      handOver(slot, exposure, slot.memory);
    }
  }

  /** Moves each frame on. With {@code now}, waits for the GPU, since no next call is certain. */
  public void advance(Gl gl, boolean now) {
    for (Slot slot : slots) {
      long start = System.nanoTime();
      Exposure exposure = slot.exposure;
      if (exposure != null
          && (now
              || gl.clientWaitSync(requireNonNull(slot.fence), SYNC_FLUSH_COMMANDS_BIT, 0)
                  != TIMEOUT_EXPIRED)) {
        map(gl, slot, exposure, start);
      }
    }
  }

  /** Whether there is anything for {@link #advance} to do. */
  public boolean isBusy() {
    for (Slot slot : slots) {
      if (slot.exposure != null) {
        return true;
      }
    }
    return false;
  }

  public boolean isStale() {
    return System.nanoTime() - lastUse > KEEP_NANOS && slots.stream().allMatch(Slot::isFree);
  }

  /** Finishes the frames on their way, and deletes our objects. */
  public void free(Gl gl) {
    advance(gl, true);
    for (Slot slot : slots) {
      if (slot.negative != null) {
        slot.negative.release();
      }
      if (slot.buffer != 0) {
        // That also unmaps it.
        gl.deleteBuffer(slot.buffer);
      }
    }
    slots.clear();
  }

  /** For a context that we cannot call. Afterwards no worker reads the driver's memory. */
  public void abandon() {
    for (Slot slot : slots) {
      if (slot.exposure != null) {
        slot.exposure.fail("The game's window closed before its pixels were read.");
      }
      if (slot.negative != null) {
        slot.negative.release();
      }
    }
    slots.clear();
  }

  private Slot freeSlot() {
    for (Slot slot : slots) {
      if (slot.isFree()) {
        return slot;
      }
    }
    Slot slot = new Slot();
    slots.add(slot);
    return slot;
  }

  private void map(Gl gl, Slot slot, Exposure exposure, long start) {
    gl.deleteSync(requireNonNull(slot.fence));
    int bound = gl.getInteger(PIXEL_PACK_BUFFER_BINDING);
    gl.bindBuffer(PIXEL_PACK_BUFFER, slot.buffer);
    ByteBuffer mapped = gl.mapBufferRange(PIXEL_PACK_BUFFER, slot.bytes, MAP_READ_BIT);
    gl.bindBuffer(PIXEL_PACK_BUFFER, bound);
    slot.exposure = null;
    if (mapped == null) {
      slot.bytes = 0;
      exposure.fail("OpenGL could not map the screenshot's memory. Try a smaller window.");
    } else {
      handOver(slot, exposure, mapped);
      exposure.stalledSince(start);
    }
  }

  private void handOver(Slot slot, Exposure exposure, ByteBuffer pixels) {
    GlNegative negative =
        new GlNegative(pixels, exposure.width(), exposure.height(), features.embedded());
    slot.negative = negative;
    exposure.develop(negative);
  }
}
