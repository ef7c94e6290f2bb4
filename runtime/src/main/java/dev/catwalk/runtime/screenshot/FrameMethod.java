package dev.catwalk.runtime.screenshot;

import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.PerThread;
import dev.catwalk.runtime.frame.Frames;
import dev.catwalk.runtime.member.Member;
import dev.catwalk.runtime.member.Unread;
import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.Probe;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Ends a frame when the outermost call of a {@code frame} rule's method returns. */
final class FrameMethod implements Probe, Camera, AutoCloseable {
  private final String target;
  private final @Nullable Member image;
  private final PerThread<boolean[]> inside;
  private final Frames frames;
  private final Consumer<Object> roots;
  private volatile WeakReference<Object> lastSelf = new WeakReference<>(null);
  private volatile @Nullable Shutter shutter;
  private volatile List<StackTraceElement> callers = List.of();
  private volatile boolean woven;
  private volatile boolean closed;

  FrameMethod(
      String target, @Nullable Member image, Cells cells, Frames frames, Consumer<Object> roots) {
    this.target = target;
    this.image = image;
    this.inside = new PerThread<>(cells, () -> new boolean[1]);
    this.frames = frames;
    this.roots = roots;
  }

  void serve(Screenshots screenshots) {
    if (image != null) {
      shutter = screenshots.add(this);
    }
  }

  void woven() {
    woven = true;
  }

  @Override
  public boolean enter(Call call, @Nullable Object self) {
    boolean[] flag = inside.get();
    boolean outermost = !flag[0];
    flag[0] = true;
    if (outermost) {
      if (callers.isEmpty()) {
        callers = List.of(new Throwable().getStackTrace());
      }
      frames.enter(this);
    }
    return outermost;
  }

  @Override
  public void exit(Call call, @Nullable Object self) {
    inside.get()[0] = false;
    if (self != null && !lastSelf.refersTo(self)) {
      lastSelf = new WeakReference<>(self);
      roots.accept(self);
    }
    Shutter serving = shutter;
    if (image != null && serving != null && serving.isPressed() && call.thrown() == null) {
      Object value = image.read(self, true);
      if (value instanceof Unread why) {
        serving.refuse("image=" + image + " gave " + why + ". Name another member.");
      } else {
        Images.capture(value, image.toString(), serving);
      }
    }
    frames.end(this);
    // The rule may have been undone while this frame ended.
    if (closed) {
      frames.withdraw(this);
    }
  }

  @Override
  public String name() {
    return "frame " + target;
  }

  @Override
  public Rank rank() {
    return Rank.NAMED_BY_USER;
  }

  @Override
  public List<StackTraceElement> callers() {
    return callers;
  }

  @Override
  public boolean hasPicture() {
    return woven;
  }

  /** Only the game can call its method. */
  @Override
  public void requestFrame() {}

  @Override
  public void close() {
    closed = true;
    frames.withdraw(this);
    Shutter serving = shutter;
    if (serving != null) {
      serving.close();
    }
  }
}
