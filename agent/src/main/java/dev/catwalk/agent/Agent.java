package dev.catwalk.agent;

import dev.catwalk.agent.bridge.BridgeInstaller;
import dev.catwalk.agent.options.AgentOptions;
import java.io.IOException;
import java.lang.instrument.Instrumentation;

/** Called by the launcher, at the JVM's start and on each attach. */
public final class Agent {
  private Agent() {}

  public static void start(String options, Instrumentation instrumentation)
      throws IOException, IllegalAccessException {
    BridgeInstaller.install(instrumentation);
    Attachment.start(AgentOptions.parse(options), instrumentation);
  }
}
