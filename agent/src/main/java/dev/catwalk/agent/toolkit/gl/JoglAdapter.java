package dev.catwalk.agent.toolkit.gl;

import static java.util.Objects.requireNonNull;

import dev.catwalk.agent.toolkit.adapter.Before;
import dev.catwalk.agent.toolkit.adapter.Library;
import dev.catwalk.agent.toolkit.adapter.Linked;
import dev.catwalk.agent.toolkit.gl.readback.Gl;
import dev.catwalk.agent.toolkit.gl.readback.WindowSystem;
import dev.catwalk.runtime.frame.Frames;
import dev.catwalk.runtime.probe.Probe;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** JOGL's NEWT windows and its GLCanvas. A GLJPanel draws off screen, and is Swing's. */
public final class JoglAdapter extends GlAdapter {
  public static final String HOOKS =
      "jogamp.opengl.GLDrawableImpl swapBuffers setRealized,"
          + "jogamp.opengl.GLDrawableHelper display,"
          + "jogamp.opengl.GLContextImpl destroy";

  private final Frames frames;
  private final Drawables drawables;

  public JoglAdapter(Services services, @Nullable ClassLoader loader) {
    this(services, new Drawables(loader));
  }

  private JoglAdapter(Services services, Drawables drawables) {
    super(services, drawables);
    this.frames = services.frames();
    this.drawables = drawables;
  }

  @Override
  public Probe probeFor(String method) {
    return switch (method) {
      case "swapBuffers" -> Before.call((call, self) -> swap(requireNonNull(self)));
      case "display" -> Before.call((call, self) -> display(call.reference(0)));
      case "destroy" -> Before.call((call, self) -> leave(self));
      default -> Before.call((call, self) -> leave(call.bits(0) == 0 ? self : null));
    };
  }

  @Override
  public String name() {
    return "JOGL";
  }

  /** JOGL has no loop to wake, so the work gets its slice at the end of a frame. */
  @Override
  public void wake(Runnable work) {
    requestFrame();
  }

  private void display(@Nullable Object view) {
    drawables.displayed.set(new WeakReference<>(view));
    if (isEventThread()) {
      frames.begin(this);
    }
  }

  private void swap(Object drawable) {
    Drawable known = drawables.swapped(drawable);
    if (known != null) {
      beforeSwap(known.number);
      if (isEventThread()) {
        frames.idle(this);
      }
    }
  }

  private void leave(@Nullable Object drawableOrContext) {
    for (Drawable known : List.copyOf(drawables.all)) {
      if (drawableOrContext != null
          && (known.drawable.refersTo(drawableOrContext)
              || known.context.refersTo(drawableOrContext))) {
        beforeDestroy(known.number);
        drawables.all.remove(known);
      }
    }
    if (drawables.all.isEmpty()) {
      beforeTerminate();
    }
  }

  /** On AWT's or NEWT's event thread, the time between two frames is idle. */
  private static boolean isEventThread() {
    String name = Thread.currentThread().getName();
    return name.startsWith("AWT-EventQueue") || name.contains("-EDT-");
  }

  private static final class Drawable {
    final long number;
    final WeakReference<Object> drawable;
    final WeakReference<@Nullable Object> context;

    /** The GLAutoDrawable that draws on it, if there is one. */
    volatile WeakReference<@Nullable Object> view = new WeakReference<>(null);

    volatile long lastSwap;

    Drawable(long number, Object drawable, @Nullable Object context) {
      this.number = number;
      this.drawable = new WeakReference<>(drawable);
      this.context = new WeakReference<>(context);
    }
  }

  private static final class Drawables implements WindowSystem {
    private static final String PACKAGE = "com.jogamp.opengl.";
    private static final long IDLE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    final List<Drawable> all = new CopyOnWriteArrayList<>();
    final AtomicReference<WeakReference<@Nullable Object>> displayed =
        new AtomicReference<>(new WeakReference<>(null));

    private final AtomicLong numbers = new AtomicLong();
    private final Linked<Library> functions;
    private final Map<String, Linked<Library>> bindings = new HashMap<>();

    Drawables(@Nullable ClassLoader loader) {
      functions = new Linked<>(loader, Drawables::link);
      for (String name : List.of("jogamp.opengl.gl4.GL4bcImpl", "jogamp.opengl.es3.GLES3Impl")) {
        bindings.put(name, new Linked<>(loader, from -> JoglGl.link(from, name)));
      }
    }

    /** Null for a drawable that is no window. */
    @Nullable Drawable swapped(Object drawable) {
      Library jogl = functions.get();
      Drawable found = null;
      for (Drawable known : all) {
        found = known.drawable.refersTo(drawable) ? known : found;
      }
      if (found == null) {
        if (!jogl.get(Boolean.class, ".isRealized", drawable)
            || !jogl.get(
                Boolean.class, ".isOnscreen", jogl.call(".getChosenGLCapabilities", drawable))) {
          return null;
        }
        found = new Drawable(numbers.incrementAndGet(), drawable, jogl.call("getCurrent"));
        all.add(found);
      }
      found.lastSwap = System.nanoTime();
      if (found.view.refersTo(null)) {
        WeakReference<@Nullable Object> last = requireNonNull(displayed.get());
        Object view = last.get();
        if (view != null && jogl.call(".getDelegatedDrawable", view) == drawable) {
          found.view = last;
        }
      }
      return found;
    }

    @Override
    public void prepare() {
      bindings.values().forEach(Linked::get);
    }

    @Override
    public void forget() {
      functions.forget();
      bindings.values().forEach(Linked::forget);
    }

    @Override
    public Size framebufferSize(long window) {
      Object drawable = drawable(window);
      return drawable == null
          ? new Size(0, 0)
          : new Size(
              functions.get().get(Integer.class, ".getSurfaceWidth", drawable),
              functions.get().get(Integer.class, ".getSurfaceHeight", drawable));
    }

    /** NEWT draws no frame in such a window, and a GLCanvas draws as usual. */
    @Override
    public boolean isMinimised(long window) {
      return false;
    }

    /** The root is beneath any DebugGL, which calls glGetError. */
    @Override
    public @Nullable Gl glFor(long window) {
      Library jogl = functions.get();
      Object context = jogl.call("getCurrent");
      if (context == null || jogl.call(".getGLDrawable", context) != drawable(window)) {
        return null;
      }
      Object gl = jogl.get(Object.class, ".getRootGL", context);
      Linked<Library> binding = bindings.get(gl.getClass().getName());
      return binding == null ? null : new JoglGl(binding.get(), gl);
    }

    /** A window that has stopped drawing is repainted, as if it had been uncovered. */
    @Override
    public void askToDraw() {
      for (Drawable known : all) {
        Object view = known.view.get();
        if (view != null && System.nanoTime() - known.lastSwap > IDLE_NANOS) {
          repaint(functions.get(), view);
        }
      }
    }

    private static void repaint(Library jogl, Object view) {
      if (jogl.isInstance(view, "com.jogamp.newt.Window")) {
        Runnable repaint = () -> jogl.call(".windowRepaint", view, 0, 0, -1, -1);
        jogl.call(".runOnEDTIfAvail", view, false, repaint);
      } else if (jogl.isInstance(view, "java.awt.Component")) {
        jogl.call(".repaint", view);
      }
    }

    private @Nullable Object drawable(long window) {
      for (Drawable known : all) {
        if (known.number == window) {
          return known.drawable.get();
        }
      }
      return null;
    }

    private static Library link(@Nullable ClassLoader loader) {
      String type = "Lcom/jogamp/opengl/";
      Library jogl = new Library(loader);
      jogl.linkAll(
          PACKAGE + "GLContext",
          "getCurrent()" + type + "GLContext;",
          ".getGLDrawable()" + type + "GLDrawable;",
          ".getRootGL()" + type + "GL;");
      jogl.linkAll(
          PACKAGE + "GLDrawable",
          ".isRealized()Z",
          ".getSurfaceWidth()I",
          ".getSurfaceHeight()I",
          ".getChosenGLCapabilities()" + type + "GLCapabilitiesImmutable;");
      jogl.linkAll(PACKAGE + "GLAutoDrawable", ".getDelegatedDrawable()" + type + "GLDrawable;");
      jogl.linkAll("com.jogamp.nativewindow.CapabilitiesImmutable", ".isOnscreen()Z");
      jogl.linkAll(
          "com.jogamp.newt.Window",
          ".runOnEDTIfAvail(ZLjava/lang/Runnable;)V",
          ".windowRepaint(IIII)Z");
      jogl.linkAll("java.awt.Component", ".repaint()V");
      return jogl;
    }
  }
}
