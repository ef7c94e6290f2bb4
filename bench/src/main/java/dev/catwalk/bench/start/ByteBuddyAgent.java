package dev.catwalk.bench.start;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import net.bytebuddy.agent.builder.AgentBuilder;
import net.bytebuddy.asm.Advice;
import net.bytebuddy.matcher.ElementMatchers;

/** The rule as a Byte Buddy agent, which leaves out the JDK's classes and its own. */
public final class ByteBuddyAgent {
  private ByteBuddyAgent() {}

  public static void premain(String options, Instrumentation instrumentation) {
    new AgentBuilder.Default()
        .disableClassFormatChanges()
        .type(ElementMatchers.hasSuperClass(ElementMatchers.named(options)))
        .transform(
            (builder, type, loader, module, domain) ->
                builder.visit(Advice.to(Announcer.class).on(ElementMatchers.named("spawn"))))
        .installOn(instrumentation);
  }

  /** Writes a jar that only names this class, and gives the option that starts it. */
  static String option(Path folder) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
    manifest.getMainAttributes().putValue("Premain-Class", ByteBuddyAgent.class.getName());
    Path jar = folder.resolve("agent.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    return "-javaagent:" + jar + "=" + Loading.Actor.class.getName();
  }

  static final class Announcer {
    private Announcer() {}

    @Advice.OnMethodEnter
    static void enter() {
      System.out.println(Loading.SPAWNED);
    }
  }
}
