package dev.catwalk.agent.doctor;

import dev.catwalk.runtime.text.Escapes;
import dev.catwalk.runtime.text.Table;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** The {@code doctor} command. */
public final class Doctor {
  private static final int OLDEST_JAVA = 17;

  private final PrintStream out;

  private Doctor(PrintStream out) {
    this.out = out;
  }

  /** Returns whether every Java in the folder can load Catwalk. */
  public static boolean examine(Path folder, Path jar, PrintStream out) {
    if (!Files.isDirectory(folder)) {
      throw new IllegalArgumentException(
          folder + " is not a folder. Give the one that the game is installed in.");
    }
    List<BundledJava> runtimes;
    try {
      runtimes = BundledJava.findIn(folder.toAbsolutePath().normalize());
    } catch (IOException e) {
      throw new IllegalStateException("Cannot read " + folder + " (" + e + ").", e);
    }
    if (runtimes.isEmpty()) {
      throw new IllegalStateException(
          "No Java is bundled in "
              + folder
              + ". If the game uses its launcher's or the system's, give that folder.");
    }
    Doctor doctor = new Doctor(out);
    boolean allFit = true;
    for (BundledJava java : runtimes) {
      allFit &= doctor.describe(java);
      out.println();
    }
    out.println(
        allFit
            ? "Add this to the game's JVM options:"
            : "Only on a Java that can load it, add this to the game's JVM options:");
    out.println("    " + quoted("-javaagent:" + jar));
    return allFit;
  }

  private boolean describe(BundledJava java) {
    OptionalInt version = java.version();
    String name = version.isPresent() ? "Java " + version.getAsInt() : "A Java of unknown version";
    out.println(name + " in " + Escapes.oneLine(java.home().toString()));
    if (version.orElse(OLDEST_JAVA) < OLDEST_JAVA) {
      out.println("It cannot load Catwalk, which needs Java " + OLDEST_JAVA + " or later.");
      out.println("Start the game on a newer Java, or put one in that folder's place.");
      return false;
    }
    Table table = new Table("Module", "Here", "Needed for");
    List<String> missing = new ArrayList<>();
    for (Need need : Need.values()) {
      table.add(need.module, java.has(need) ? "yes" : "MISSING", need.purpose);
      if (!java.has(need)) {
        missing.add(need.module);
      }
    }
    out.print(table.toString().indent(2));
    boolean fits = java.has(Need.INSTRUMENT);
    if (fits) {
      out.println(
          "It can load Catwalk"
              + (version.isPresent() ? "." : ", if it is Java " + OLDEST_JAVA + " or later."));
    } else {
      out.println(
          "It cannot load Catwalk. With -javaagent the game would not start, and attaching fails.");
    }
    if (!missing.isEmpty()) {
      showRemedy(java, missing);
    }
    return fits;
  }

  private void showRemedy(BundledJava java, List<String> missing) {
    String jdk = "JDK" + (java.version().isPresent() ? " " + java.version().getAsInt() : "");
    out.println("To get what is missing, start the game on a full " + jdk + ".");
    if (!java.modules().isEmpty()) {
      Set<String> modules = new LinkedHashSet<>(java.modules());
      modules.addAll(missing);
      out.println(
          "Or, with a "
              + jdk
              + " for the game's system, make this Java and swap it for the game's:");
      out.println("    jlink --add-modules " + String.join(",", modules) + " --output new-java");
    }
  }

  private static String quoted(String option) {
    return option.contains(" ") ? '"' + option + '"' : option;
  }
}
