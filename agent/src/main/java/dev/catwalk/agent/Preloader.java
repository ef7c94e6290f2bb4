package dev.catwalk.agent;

import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.trace.TraceRules;
import dev.catwalk.runtime.track.TrackRules;
import java.lang.reflect.Field;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.MethodNode;

/**
 * Loads and verifies our classes on a second core, ahead of the thread that starts the game. It
 * runs no initialiser, so that thread never waits for more than one class file.
 */
final class Preloader implements Runnable {
  private final Set<Class<?>> linked = new HashSet<>();

  private Preloader() {}

  static void start(Workers workers) {
    if (Runtime.getRuntime().availableProcessors() > 1) {
      workers.start("preloader", new Preloader());
    }
  }

  /** In the order in which a start needs them. */
  @Override
  public void run() {
    link(Attachment.class);
    link(TrackRules.class);
    link(TraceRules.class);
    link(ClassReader.class);
    link(ClassWriter.class);
    link(MethodNode.class);
    link(AnalyzerAdapter.class);
  }

  /**
   * Asking for a class's fields makes the JVM link it. Their types lead to the rest of what is
   * wired, and end at what is made on first use, since a {@code Once} hides its value's type.
   */
  private void link(Class<?> type) {
    if (type.getModule().equals(Preloader.class.getModule()) && linked.add(type)) {
      try {
        for (Field field : type.getDeclaredFields()) {
          link(field.getType());
        }
      } catch (NoClassDefFoundError needsAbsentModule) {
        // A trimmed runtime never uses this class.
      }
    }
  }
}
