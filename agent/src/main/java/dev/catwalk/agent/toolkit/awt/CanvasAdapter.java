package dev.catwalk.agent.toolkit.awt;

import static java.util.Objects.requireNonNull;

import dev.catwalk.agent.toolkit.adapter.Adapter;
import dev.catwalk.agent.toolkit.adapter.Before;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.screenshot.Camera;
import dev.catwalk.runtime.screenshot.Exposure;
import dev.catwalk.runtime.screenshot.Images;
import dev.catwalk.runtime.screenshot.Screenshots;
import dev.catwalk.runtime.screenshot.Shutter;
import java.awt.AlphaComposite;
import java.awt.Component;
import java.awt.Container;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Image;
import java.awt.Insets;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferStrategy;
import java.lang.ref.WeakReference;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * AWT's buffer strategies: a frame ends at {@code show}, and is the back buffer just before it.
 * Swing shows its own strategies through other methods, which a game cannot reach.
 */
public final class CanvasAdapter implements Adapter, Camera {
  public static final String HOOKS =
      "java.awt.Component$FlipBufferStrategy show,"
          + "java.awt.Component$BltBufferStrategy show,"
          + "java.awt.Component$SingleBufferStrategy show";

  private static final long SILENCE_NANOS = TimeUnit.SECONDS.toNanos(2);
  private static final long FIRST_FRAME_NANOS = TimeUnit.SECONDS.toNanos(1);

  private final long made = System.nanoTime();
  private final CountDownLatch shown = new CountDownLatch(1);
  private final Map<Class<?>, Parts> parts = new ConcurrentHashMap<>();
  private final Services services;
  private final Shutter shutter;

  /** The largest component that is drawing. */
  private volatile WeakReference<@Nullable Component> main = new WeakReference<>(null);

  private long lastShow;
  private long showsOfMain;

  /** A strategy with a single buffer draws straight on the screen, and has no back buffer. */
  private record Parts(Field component, @Nullable Method backBuffer) {}

  public CanvasAdapter(Services services) {
    this.services = services;
    shutter = services.screenshots().add(this);
  }

  @Override
  public Probe probeFor(String method) {
    return Before.call((call, self) -> beforeShow(requireNonNull(self)));
  }

  @Override
  public String name() {
    return "AWT BufferStrategy";
  }

  @Override
  public Rank rank() {
    return Rank.CANVAS;
  }

  /** Just after an attach, Swing would else win and give the empty window under the drawing. */
  @Override
  public boolean hasPicture() {
    try {
      if (!shown.await(made + FIRST_FRAME_NANOS - System.nanoTime(), TimeUnit.NANOSECONDS)) {
        return false;
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    Component component = main.get();
    return component != null && component.isShowing();
  }

  /** A repaint would clear the canvas, so only the game can bring a frame about. */
  @Override
  public void requestFrame() {}

  @Override
  public void close() {
    shutter.close();
    services.frames().withdraw(this);
  }

  private void beforeShow(Object strategy) {
    try {
      Parts found = partsOf(strategy);
      Component component = (Component) found.component.get(strategy);
      long shows = countIfMain(component);
      // By a component's second frame, the others have shown themselves.
      if (shows > 1 && shutter.isPressed()) {
        capture(
            component, found.backBuffer == null ? null : (Image) found.backBuffer.invoke(strategy));
      }
      if (shows > 0) {
        shown.countDown();
        services.frames().end(this);
      }
    } catch (InvocationTargetException disposed) {
      // The window has just closed, which show() itself is about to tell the game.
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("This Java's buffer strategies are not as expected: " + e, e);
    }
  }

  private synchronized long countIfMain(Component component) {
    long now = System.nanoTime();
    Component leader = main.get();
    if (leader != component) {
      if (leader != null
          && now - lastShow < SILENCE_NANOS
          && SwingPicture.area(leader) >= SwingPicture.area(component)) {
        return 0;
      }
      main = new WeakReference<>(component);
      showsOfMain = 0;
    }
    lastShow = now;
    return ++showsOfMain;
  }

  private void capture(Component component, @Nullable Image buffer) {
    long start = System.nanoTime();
    GraphicsConfiguration screen = component.getGraphicsConfiguration();
    if (buffer == null || screen == null) {
      shutter.refuse(
          "The game draws straight on the screen, with no back buffer. "
              + Screenshots.NAME_THE_IMAGE);
      return;
    }
    // A window's page to flip lies under its decorations too, and a buffer to copy does not.
    Insets border =
        component instanceof Container window && buffer.getHeight(null) == window.getHeight()
            ? window.getInsets()
            : new Insets(0, 0, 0, 0);
    AffineTransform scale = screen.getDefaultTransform();
    int width =
        (int) Math.round(scale.getScaleX() * (buffer.getWidth(null) - border.left - border.right));
    int height =
        (int) Math.round(scale.getScaleY() * (buffer.getHeight(null) - border.top - border.bottom));
    Exposure exposure = shutter.expose(width, height);
    if (exposure != null) {
      exposure.fill(
          start,
          pixels -> {
            Graphics2D graphics = Images.wrap(pixels, width, height).createGraphics();
            graphics.setComposite(AlphaComposite.Src);
            graphics.transform(scale);
            graphics.drawImage(buffer, -border.left, -border.top, null);
            graphics.dispose();
          });
    }
  }

  private Parts partsOf(Object strategy) throws ReflectiveOperationException {
    Class<?> base = strategy.getClass();
    while (base.getSuperclass() != BufferStrategy.class) {
      base = requireNonNull(base.getSuperclass());
    }
    Parts known = parts.get(base);
    if (known == null) {
      known = open(base);
      parts.put(base, known);
    }
    return known;
  }

  private Parts open(Class<?> base) throws ReflectiveOperationException {
    services.opener().accept(base);
    Field component = base.getDeclaredField("this$0");
    component.setAccessible(true);
    if (base.getName().endsWith("SingleBufferStrategy")) {
      return new Parts(component, null);
    }
    Method backBuffer = base.getDeclaredMethod("getBackBuffer");
    backBuffer.setAccessible(true);
    return new Parts(component, backBuffer);
  }
}
