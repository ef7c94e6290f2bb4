package dev.catwalk.runtime.screenshot;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The requests that wait for one camera. All that wait for the same frame share its pixels. */
public final class Shutter implements AutoCloseable {
  final Camera camera;

  private final Darkroom darkroom;
  private final List<Request> waiting = new ArrayList<>();
  private volatile boolean pressed;
  private volatile boolean closed;

  /** Memory set aside for the rest of the series that have begun, so that none skips a frame. */
  private long reserved;

  Shutter(Camera camera, Darkroom darkroom) {
    this.camera = camera;
    this.darkroom = darkroom;
  }

  /** Cheap enough to ask in every frame. */
  public boolean isPressed() {
    return pressed;
  }

  /** Claims this frame. Null if nobody wants it, or if they must wait for memory. */
  public synchronized @Nullable Exposure expose(int width, int height) {
    if (width <= 0 || height <= 0) {
      refuse("The game's window has no pixels. Restore it and try again.");
      return null;
    }
    long bytes = (long) Integer.BYTES * width * height;
    List<Exposure.Print> prints = new ArrayList<>();
    for (Iterator<Request> all = waiting.iterator(); all.hasNext(); ) {
      Request request = all.next();
      if (admit(request, bytes)) {
        prints.add(new Exposure.Print(request, request.exposed++, request.names.reserve()));
      }
      if (request.exposed == request.frames() || request.done.isDone()) {
        all.remove();
      }
    }
    reserved -= prints.isEmpty() ? 0 : bytes;
    settle();
    return prints.isEmpty() ? null : darkroom.open(width, height, prints);
  }

  /** Fails every request that waits. The message says what to do. */
  public synchronized void refuse(String why) {
    for (Request request : waiting) {
      request.fail(why);
    }
    waiting.clear();
    settle();
  }

  @Override
  public synchronized void close() {
    closed = true;
    refuse("The source of the picture has gone. Try again.");
  }

  boolean isClosed() {
    return closed;
  }

  synchronized void press(Request request) {
    waiting.add(request);
    pressed = true;
    if (closed) {
      close();
    }
  }

  synchronized void withdraw(Request request) {
    waiting.remove(request);
    settle();
  }

  private boolean admit(Request request, long bytes) {
    long needed = bytes * (request.frames() - request.exposed);
    if (needed > darkroom.capacity()) {
      request.fail(
          "Only "
              + darkroom.capacity() / bytes
              + " frames of this size fit in the "
              + (darkroom.capacity() >> 20)
              + " MB that screenshots may use. Ask for fewer, or give the game a larger heap.");
      return false;
    }
    if (needed > reserved) {
      if (!darkroom.tryReserve(needed - reserved)) {
        if (request.exposed > 0) {
          request.fail("The window grew during the series, past the memory for it. Try again.");
        }
        return false;
      }
      reserved = needed;
    }
    return true;
  }

  private void settle() {
    pressed = !waiting.isEmpty();
    for (Request request : waiting) {
      if (request.exposed > 0) {
        return;
      }
    }
    darkroom.release(reserved);
    reserved = 0;
  }
}
