package dev.catwalk.agent.client;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/**
 * A running JVM.
 *
 * @param main its main class, or its jar's name with the main class in parentheses. Never its
 *     arguments, where a game's launcher may have put an access token.
 */
record Jvm(ProcessHandle process, String main) {
  private static final Set<String> OPTIONS_WITH_A_VALUE =
      Set.of(
          "-cp",
          "-classpath",
          "--class-path",
          "-p",
          "--module-path",
          "--upgrade-module-path",
          "--add-modules",
          "--limit-modules",
          "--add-reads",
          "--add-exports",
          "--add-opens",
          "--patch-module",
          "--enable-native-access",
          "--source");

  /** The fallback is what the JVM says of itself: main and arguments, with spaces between. */
  static Jvm of(ProcessHandle process, List<String> javaArguments, String fallback) {
    String main = mainIn(javaArguments);
    if (main.isEmpty()) {
      main = fallback.split(" ", 2)[0];
    }
    return new Jvm(process, main.endsWith(".jar") ? describeJar(process, main) : main);
  }

  /** Empty where the command line does not tell. */
  static String mainIn(List<String> javaArguments) {
    for (int i = 0; i < javaArguments.size(); i++) {
      String argument = javaArguments.get(i);
      if (OPTIONS_WITH_A_VALUE.contains(argument)) {
        i++;
      } else if (argument.startsWith("--module=")) {
        return argument.substring("--module=".length());
      } else if (!argument.startsWith("-")) {
        return argument.startsWith("@") ? "" : argument;
      }
    }
    return "";
  }

  private static String describeJar(ProcessHandle process, String path) {
    File file = new File(path);
    File resolved = file.isAbsolute() ? file : new File("/proc/" + process.pid() + "/cwd", path);
    try (JarFile jar = new JarFile(resolved, false)) {
      Manifest manifest = jar.getManifest();
      String main = manifest == null ? null : manifest.getMainAttributes().getValue("Main-Class");
      return main == null ? file.getName() : file.getName() + " (" + main + ")";
    } catch (IOException e) {
      return file.getName();
    }
  }
}
