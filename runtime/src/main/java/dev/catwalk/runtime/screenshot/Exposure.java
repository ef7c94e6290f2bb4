package dev.catwalk.runtime.screenshot;

import dev.catwalk.runtime.base.Failures;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;

/** One frame on its way to files. Its camera ends it with one call of fill, develop or fail. */
public final class Exposure {
  final List<Print> prints;
  final AtomicLong stallNanos = new AtomicLong();

  private final Darkroom darkroom;
  private final int width;
  private final int height;

  /** One file to make of the frame. */
  record Print(Request request, int frame, IntFunction<String> names) {}

  /** Where a frame's pixels are. */
  public interface Negative {
    /** Fills the array with {@code 0x??RRGGBB}, top row first. */
    void copyTo(int[] pixels);
  }

  Exposure(Darkroom darkroom, int width, int height, List<Print> prints) {
    this.darkroom = darkroom;
    this.width = width;
    this.height = height;
    this.prints = prints;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Counts the time since this {@link System#nanoTime} as taken from the game's thread. */
  public void stalledSince(long start) {
    stallNanos.addAndGet(System.nanoTime() - start);
  }

  /** Copies the pixels at once, on this thread, whose work for the frame began at {@code start}. */
  public void fill(long start, Negative negative) {
    int[] pixels;
    try {
      pixels = blank();
      negative.copyTo(pixels);
    } catch (RuntimeException | Error failure) {
      fail("Cannot copy the game's picture: " + Failures.explain(failure));
      return;
    }
    stalledSince(start);
    darkroom.develop(this, pixels, null);
  }

  /** Leaves the copy to a worker. */
  public void develop(Negative negative) {
    darkroom.develop(this, null, negative);
  }

  public void fail(String why) {
    for (Print print : prints) {
      print.request.fail(why);
    }
    darkroom.finish(this);
  }

  int[] blank() {
    return darkroom.buffers.take(width * height);
  }
}
