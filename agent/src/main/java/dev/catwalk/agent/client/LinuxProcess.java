package dev.catwalk.agent.client;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** What /proc tells of a process. Reading fails for another user's. */
record LinuxProcess(long pid) {
  private static final int SIGQUIT = 3;

  static boolean isLinux() {
    return "Linux".equals(System.getProperty("os.name"));
  }

  /** A thread's id also has a folder in /proc, and a signal to it reaches the whole process. */
  boolean isJvm() throws IOException {
    return status("Tgid").equals(Long.toString(pid)) && read("maps").contains("/libjvm.so");
  }

  boolean isStopped() throws IOException {
    return status("State").regionMatches(true, 0, "T", 0, 1);
  }

  boolean catchesQuit() throws IOException {
    String mask = status("SigCgt");
    return (Character.digit(mask.charAt(mask.length() - 1), 16) & (1 << (SIGQUIT - 1))) != 0;
  }

  /** Where this socket exists, attaching sends no signal. A JVM run with -Xrs makes it at start. */
  boolean listensForAttach() {
    return new File("/proc/" + pid + "/root/tmp/.java_pid" + pid).exists();
  }

  /** Looks at the environment, for JAVA_TOOL_OPTIONS and the like, and then the command line. */
  boolean hasFlag(String name) throws IOException {
    String options = read("environ") + read("cmdline");
    return options.lastIndexOf("-XX:+" + name) > options.lastIndexOf("-XX:-" + name);
  }

  private String status(String field) throws IOException {
    String status = read("status");
    int start = status.indexOf("\n" + field + ":");
    if (start < 0) {
      throw new IOException("/proc shows no " + field);
    }
    return status.substring(start + field.length() + 2, status.indexOf('\n', start + 1)).strip();
  }

  private String read(String file) throws IOException {
    try (InputStream in = new FileInputStream("/proc/" + pid + "/" + file)) {
      return new String(in.readAllBytes(), ISO_8859_1);
    }
  }
}
