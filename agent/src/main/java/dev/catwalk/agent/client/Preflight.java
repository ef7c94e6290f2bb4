package dev.catwalk.agent.client;

import java.io.IOException;

/**
 * Refuses a target that an attach would harm or hang on. JDK 17 sends SIGQUIT unchecked, which
 * kills any process that does not catch it.
 */
final class Preflight {
  static final String USE_JAVAAGENT = "start it with -javaagent:catwalk.jar.";

  private Preflight() {}

  /** Whether the Java that runs this client has the attach API. */
  static boolean canAttach() {
    return ModuleLayer.boot().findModule("jdk.attach").isPresent();
  }

  /** A stopped game's socket still takes a command, and the answer would never come. */
  static ProcessHandle requireRunning(ProcessHandle process) {
    try {
      if (LinuxProcess.isLinux() && new LinuxProcess(process.pid()).isStopped()) {
        throw refusal(process, "is stopped. Resume it first: kill -CONT " + process.pid());
      }
      return process;
    } catch (IOException e) {
      throw unreadable(process, e);
    }
  }

  static void requireOurJvm(ProcessHandle process) {
    try {
      boolean isJvm =
          LinuxProcess.isLinux()
              ? new LinuxProcess(process.pid()).isJvm()
              : Jvms.announced().containsKey(process.pid());
      if (!isJvm) {
        throw refusal(
            process,
            LinuxProcess.isLinux()
                ? "is not a JVM. Run 'list' to see the JVMs here."
                : "is not a JVM of yours that allows attach. Run 'list', or " + USE_JAVAAGENT);
      }
    } catch (IOException e) {
      throw unreadable(process, e);
    }
  }

  static void requireAttachable(ProcessHandle process) {
    if (!canAttach()) {
      throw new IllegalStateException(
          "This Java lacks the jdk.attach module. Run the client with the java of a full JDK.");
    }
    requireOurJvm(process);
    if (!LinuxProcess.isLinux()) {
      return;
    }
    LinuxProcess linux = new LinuxProcess(process.pid());
    try {
      if (linux.listensForAttach()) {
        return;
      }
      if (linux.hasFlag("DisableAttachMechanism")) {
        throw refusal(
            process, "runs with -XX:+DisableAttachMechanism. Drop that flag, or " + USE_JAVAAGENT);
      }
      if (!linux.catchesQuit()) {
        throw refusal(
            process,
            "would die of the signal that attaching sends: it runs with -Xrs, or is still starting."
                + " Try again, drop -Xrs, or "
                + USE_JAVAAGENT);
      }
    } catch (IOException e) {
      throw unreadable(process, e);
    }
  }

  static IllegalStateException refusal(ProcessHandle process, String reason) {
    return new IllegalStateException("Process " + process.pid() + " " + reason);
  }

  private static IllegalStateException unreadable(ProcessHandle process, IOException cause) {
    if (!process.isAlive()) {
      return refusal(process, "has exited.");
    }
    String user = process.info().user().orElse("with no name");
    return user.equals(System.getProperty("user.name"))
        ? refusal(
            process, "cannot be inspected (" + cause.getMessage() + "). Instead, " + USE_JAVAAGENT)
        : refusal(process, "belongs to the user " + user + ". Run the client as that user.");
  }
}
