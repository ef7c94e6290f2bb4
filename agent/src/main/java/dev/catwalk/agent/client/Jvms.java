package dev.catwalk.agent.client;

import com.sun.tools.attach.VirtualMachine;
import com.sun.tools.attach.VirtualMachineDescriptor;
import dev.catwalk.runtime.text.Escapes;
import dev.catwalk.runtime.text.Typos;
import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Finds the JVMs on this machine, and sends none of them anything. */
final class Jvms {
  private static final Set<String> LAUNCHERS = Set.of("java", "java.exe", "javaw.exe");
  private static final String CLIENT = "(dev.catwalk.boot.Launcher)";

  private Jvms() {}

  /** By pid. The JDK's own list misses games tuned with -XX:+PerfDisableSharedMem. */
  static List<Jvm> list() {
    Map<Long, String> announced = announced();
    List<Jvm> jvms = new ArrayList<>();
    for (ProcessHandle process : ProcessHandle.allProcesses().toList()) {
      ProcessHandle.Info info = process.info();
      boolean isJava = LAUNCHERS.contains(new File(info.command().orElse("")).getName());
      if (isJava || announced.containsKey(process.pid())) {
        List<String> arguments =
            isJava ? List.of(info.arguments().orElse(new String[0])) : List.of();
        Jvm jvm = Jvm.of(process, arguments, announced.getOrDefault(process.pid(), ""));
        if (!process.equals(ProcessHandle.current()) && !jvm.main().endsWith(CLIENT)) {
          jvms.add(jvm);
        }
      }
    }
    jvms.sort(Comparator.comparing(Jvm::process));
    return jvms;
  }

  /** The JVMs that the JDK knows to accept an attach, with their main and arguments. */
  static Map<Long, String> announced() {
    Map<Long, String> commands = new HashMap<>();
    if (Preflight.canAttach()) {
      for (VirtualMachineDescriptor jvm : VirtualMachine.list()) {
        commands.put(Long.parseLong(jvm.id()), jvm.displayName());
      }
    }
    return commands;
  }

  static ProcessHandle resolve(String target) {
    if (target.isBlank() || target.startsWith("-")) {
      throw new IllegalArgumentException(
          "TARGET is a pid or part of a main class, not '" + target + "'.");
    }
    return Preflight.requireRunning(
        target.matches("[0-9]+") ? withPid(target) : named(target, list()));
  }

  private static ProcessHandle withPid(String target) {
    // The JDK cuts a pid down to 32 bits, which could name another process.
    long pid = target.length() > 10 ? 0 : Long.parseLong(target);
    ProcessHandle process =
        pid < 1 || pid > Integer.MAX_VALUE ? null : ProcessHandle.of(pid).orElse(null);
    if (process == null) {
      throw new IllegalStateException(
          "No process has pid " + target + ". Run 'list' to see the JVMs here.");
    }
    return process;
  }

  private static ProcessHandle named(String part, List<Jvm> jvms) {
    List<Jvm> matches = new ArrayList<>();
    List<String> words = new ArrayList<>();
    for (Jvm jvm : jvms) {
      if (jvm.main().toLowerCase(Locale.ROOT).contains(part.toLowerCase(Locale.ROOT))) {
        matches.add(jvm);
      }
      words.addAll(List.of(jvm.main().split("\\W+")));
    }
    if (matches.isEmpty()) {
      throw new IllegalStateException(
          "No JVM has '"
              + part
              + "' in its main class or jar."
              + Typos.hint(part, words)
              + " Run 'list' to see the JVMs here.");
    }
    if (matches.size() > 1) {
      StringBuilder message =
          new StringBuilder("'" + part + "' is ambiguous. Give one of these pids:");
      for (Jvm jvm : matches) {
        message
            .append("\n  ")
            .append(jvm.process().pid())
            .append("  ")
            .append(Escapes.oneLine(jvm.main()));
      }
      throw new IllegalStateException(message.toString());
    }
    return matches.get(0).process();
  }
}
