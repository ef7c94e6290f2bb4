package dev.catwalk.bench.harness;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Runs a program that talks to a game, such as a client. */
public final class Tool {
  private Tool() {}

  /** Gives its output, or throws if it fails. */
  public static String run(Lab lab, List<String> command) throws IOException, InterruptedException {
    Path folder = lab.folder();
    return Jvm.outputOf(
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true), folder);
  }

  /** One command through Catwalk's client, which attaches if need be. */
  public static String catwalk(Lab lab, long pid, String command)
      throws IOException, InterruptedException {
    return run(
        lab,
        List.of(
            lab.jdk().tool("java"),
            "-jar",
            Lab.CATWALK_JAR.toString(),
            "exec",
            String.valueOf(pid),
            command));
  }
}
