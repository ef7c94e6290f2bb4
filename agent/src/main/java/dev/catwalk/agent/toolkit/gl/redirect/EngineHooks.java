package dev.catwalk.agent.toolkit.gl.redirect;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.Hook;
import dev.catwalk.runtime.probe.MethodInfo;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.probe.TypeInfo;
import dev.catwalk.runtime.probe.WeavePlan;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.probe.Weaving;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The hooks that redirect a frame. They are woven at the first shot, and closed between shots. */
final class EngineHooks implements AutoCloseable {
  /** What a hooked OpenGL function does with framebuffers. */
  enum Use {
    STATE,
    READ,
    COPY
  }

  /** Runs around each hooked call. */
  interface Follower {
    /** Returns whether {@link #after} should run. */
    boolean before(Use use);

    void after();
  }

  private final List<Weaving> weavings = new ArrayList<>();
  private final EngineClock clock;
  private final Weaver weaver;

  EngineHooks(Weaver weaver, Engine engine, Follower follower) {
    this.weaver = weaver;
    clock = new EngineClock(engine);
    weaver.batch(
        () -> {
          weavings.add(
              weaver.weave(new Hook(engine.clockClass, engine.clockMethod, "()", type -> clock)));
          weavings.add(weaver.weave(new GlCalls(engine, follower)));
        });
  }

  void setOpen(boolean open) {
    for (Weaving weaving : weavings) {
      weaving.setOpen(open);
    }
    if (!open) {
      clock.forget();
    }
  }

  @Override
  public void close() {
    weaver.batch(() -> weavings.forEach(Weaving::close));
  }

  private static @Nullable Use useOf(String method) {
    return switch (method.replace("EXT", "")) {
      case "glBindFramebuffer",
          "glDeleteFramebuffer",
          "glDeleteFramebuffers",
          "glInvalidateFramebuffer",
          "glViewport",
          "glScissor",
          "glDrawBuffer",
          "glDrawBuffers",
          "glGetInteger",
          "glGetIntegerv",
          "glGetFloat",
          "glGetFloatv" ->
          Use.STATE;
      case "glReadPixels", "glCopyTexImage2D", "glCopyTexSubImage2D" -> Use.READ;
      case "glBlitFramebuffer" -> Use.COPY;
      default -> null;
    };
  }

  private record GlCalls(Engine engine, Follower follower) implements WeavePlan {
    @Override
    public boolean covers(TypeInfo type) {
      return engine.glClasses.contains(type.name());
    }

    @Override
    public boolean wants(String methodName) {
      return useOf(methodName) != null;
    }

    @Override
    public Probe probeFor(TypeInfo type, MethodInfo method) {
      Use use = requireNonNull(useOf(method.name()));
      return new Probe() {
        @Override
        public boolean enter(Call call, @Nullable Object self) {
          return follower.before(use);
        }

        @Override
        public void exit(Call call, @Nullable Object self) {
          follower.after();
        }
      };
    }
  }
}
