package dev.catwalk.agent.bridge;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.Instrumentation;
import java.lang.invoke.MethodHandles;
import java.util.Map;
import java.util.Set;

/** Defines the bridge in {@code java.lang}. No other class may name the bridge before this ran. */
public final class BridgeInstaller {
  private static final String NAME = "java.lang.CatwalkBridge2";

  private BridgeInstaller() {}

  /** Unlike appending to the boot class path, this prints no warning about class sharing. */
  public static void install(Instrumentation instrumentation)
      throws IOException, IllegalAccessException {
    Module base = Object.class.getModule();
    Set<Module> us = Set.of(BridgeInstaller.class.getModule());
    instrumentation.redefineModule(
        base,
        Set.of(),
        Map.of("jdk.internal.misc", us),
        Map.of("java.lang", us, "jdk.internal.loader", us),
        Set.of(),
        Map.of());
    if (Class.forName(base, NAME) == null) {
      String resource = NAME.replace('.', '/') + ".class";
      try (InputStream in = BridgeInstaller.class.getClassLoader().getResourceAsStream(resource)) {
        MethodHandles.privateLookupIn(Object.class, MethodHandles.lookup())
            .defineClass(requireNonNull(in).readAllBytes());
      }
    }
  }
}
