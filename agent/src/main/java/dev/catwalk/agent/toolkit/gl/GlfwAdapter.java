package dev.catwalk.agent.toolkit.gl;

import dev.catwalk.agent.toolkit.adapter.Before;
import dev.catwalk.agent.toolkit.gl.redirect.GlEnlarger;
import dev.catwalk.runtime.probe.Probe;
import org.jspecify.annotations.Nullable;

/** LWJGL 3 with GLFW, and so libGDX and jMonkeyEngine. */
public final class GlfwAdapter extends GlAdapter {
  public static final String HOOKS =
      "org.lwjgl.glfw.GLFW glfwSwapBuffers glfwPollEvents glfwWaitEvents glfwWaitEventsTimeout"
          + " glfwDestroyWindow glfwTerminate";

  public GlfwAdapter(Services services, @Nullable ClassLoader loader) {
    this(services, new Glfw(loader), loader);
  }

  private GlfwAdapter(Services services, Glfw glfw, @Nullable ClassLoader loader) {
    super(services, glfw, new GlEnlarger(services.weaver(), glfw, loader));
    noticeWaitIn("glfwWaitEvents");
  }

  @Override
  public Probe probeFor(String method) {
    return switch (method) {
      case "glfwSwapBuffers" -> Before.call((call, self) -> beforeSwap(call.bits(0)));
      case "glfwDestroyWindow" -> Before.call((call, self) -> beforeDestroy(call.bits(0)));
      case "glfwTerminate" -> Before.call((call, self) -> beforeTerminate());
      case "glfwPollEvents" -> Before.call((call, self) -> beforeEvents(false));
      default -> waitProbe();
    };
  }

  @Override
  public String name() {
    return "LWJGL 3 (GLFW)";
  }
}
