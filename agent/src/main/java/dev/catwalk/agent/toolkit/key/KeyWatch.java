package dev.catwalk.agent.toolkit.key;

import static java.util.Objects.requireNonNull;

import dev.catwalk.agent.toolkit.adapter.Library;
import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.Hook;
import dev.catwalk.runtime.probe.Probe;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Watches one key in every toolkit. The game still gets the key. */
final class KeyWatch {
  private static final String GLFW = "org.lwjgl.glfw.GLFW";

  private final Key key;
  private final Layouts layouts;
  private final Runnable onPress;
  private volatile boolean isDown;

  KeyWatch(Key key, Layouts layouts, Runnable onPress) {
    this.key = key;
    this.layouts = layouts;
    this.onPress = onPress;
  }

  List<Hook> hooks() {
    List<Hook> hooks = new ArrayList<>();
    hooks.add(new Hook("java.awt.EventQueue", "dispatchEvent", "", type -> new Awt()));
    hooks.add(new Hook("javafx.scene.Scene", "processKeyEvent", "", type -> new JavaFx()));
    for (String method : List.of("glfwPollEvents", "glfwWaitEvents", "glfwWaitEventsTimeout")) {
      hooks.add(new Hook(GLFW, method, "", type -> new GlfwPoll(type.loader())));
    }
    return hooks;
  }

  /** A key that is held repeats its press. */
  private void setDown(boolean down) {
    if (down && !isDown) {
      onPress.run();
    }
    isDown = down;
  }

  private final class Awt implements Probe {
    @Override
    public boolean readsArguments() {
      return true;
    }

    @Override
    public boolean enter(Call call, @Nullable Object self) {
      if (call.reference(0) instanceof KeyEvent event && event.getKeyCode() == key.awtCode()) {
        setDown(event.getID() == KeyEvent.KEY_PRESSED);
      }
      return false;
    }
  }

  private final class JavaFx implements Probe {
    @Override
    public boolean readsArguments() {
      return true;
    }

    @Override
    public boolean enter(Call call, @Nullable Object self) {
      Object event = requireNonNull(call.reference(0));
      if (field(field(event, "code"), "code").equals(key.awtCode())) {
        setDown(field(field(event, "eventType"), "name").equals("KEY_PRESSED"));
      }
      return false;
    }

    private Object field(Object object, String name) {
      return requireNonNull(requireNonNull(layouts.find(object.getClass(), name)).read(object));
    }
  }

  /** Asks for the key's state, since the game's callback may be a lambda, which cannot be woven. */
  private final class GlfwPoll implements Probe {
    private final @Nullable ClassLoader loader;
    private @Nullable Library glfw;

    GlfwPoll(@Nullable ClassLoader loader) {
      this.loader = loader;
    }

    @Override
    public boolean enter(Call call, @Nullable Object self) {
      return true;
    }

    @Override
    public void exit(Call call, @Nullable Object self) {
      if (glfw == null) {
        glfw = new Library(loader);
        glfw.linkAll(GLFW, "glfwGetCurrentContext()J", "glfwGetKey(JI)I");
      }
      long window = glfw.get(Long.class, "glfwGetCurrentContext");
      if (window != 0) {
        setDown(glfw.get(Integer.class, "glfwGetKey", window, key.glfwCode()) != 0);
      }
    }
  }
}
