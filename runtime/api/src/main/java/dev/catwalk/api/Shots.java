package dev.catwalk.api;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The game's part in screenshots, kept for an agent that attaches later. */
final class Shots {
  private final List<Consumer<Pixels>> listeners = new CopyOnWriteArrayList<>();

  /** The agent holds this and the supplier weakly, so that the game's classes can be unloaded. */
  private final ObjIntConsumer<int[]> delivery = this::deliver;

  private @Nullable Supplier<Map.Entry<Integer, int[]>> supplier;

  /** Has no stack, which would keep the agent's classes loaded for as long as the future lives. */
  private static final class NoScreenshot extends IllegalStateException {
    private static final long serialVersionUID = 1;

    NoScreenshot(@Nullable String why) {
      super(why);
    }

    @Override
    public synchronized Throwable fillInStackTrace() {
      return this;
    }
  }

  static void endFrame() {
    MethodHandle end = Link.function("endFrame");
    try {
      if (end != null) {
        end.invokeExact();
      }
    } catch (Throwable e) {
      // Nothing of the agent's may reach the game.
    }
  }

  static CompletableFuture<Path> request(@Nullable String name) {
    CompletableFuture<Path> shot = new CompletableFuture<>();
    Consumer<Path> saved = shot::complete;
    Consumer<String> failed = why -> shot.completeExceptionally(new NoScreenshot(why));
    MethodHandle take = Link.function("requestScreenshot");
    try {
      if (take == null) {
        failed.accept("Catwalk is not attached. Start the game with -javaagent:catwalk.jar.");
      } else {
        take.invokeExact(name, saved, failed);
      }
    } catch (Throwable e) {
      failed.accept("Cannot ask for a screenshot: " + e);
    }
    return shot;
  }

  synchronized void supply(@Nullable Supplier<Pixels> given) {
    tell("supplyPixels", supplier, false);
    supplier =
        given == null
            ? null
            : () -> {
              Pixels pixels = requireNonNull(given.get(), "It gave null.");
              return Map.entry(pixels.width(), pixels.rgb());
            };
    tell("supplyPixels", supplier, true);
  }

  synchronized void addListener(Consumer<Pixels> listener) {
    listeners.add(requireNonNull(listener));
    tell("listenForPixels", delivery, true);
  }

  synchronized void removeListener(Consumer<Pixels> listener) {
    listeners.remove(listener);
    tell("listenForPixels", delivery, !listeners.isEmpty());
  }

  synchronized void tellAll() {
    tell("supplyPixels", supplier, true);
    tell("listenForPixels", delivery, !listeners.isEmpty());
  }

  private void deliver(int[] rgb, int width) {
    Pixels pixels = new Pixels(width, rgb.length / width, rgb);
    for (Consumer<Pixels> listener : listeners) {
      try {
        listener.accept(pixels);
      } catch (Throwable failure) {
        System.getLogger("dev.catwalk")
            .log(System.Logger.Level.WARNING, "A screenshot listener failed", failure);
      }
    }
  }

  private static void tell(String name, @Nullable Object callback, boolean wanted) {
    MethodHandle function = Link.function(name);
    try {
      if (function != null && callback != null) {
        function.invokeExact(callback, wanted);
      }
    } catch (Throwable e) {
      // Nothing of the agent's may reach the game.
    }
  }
}
