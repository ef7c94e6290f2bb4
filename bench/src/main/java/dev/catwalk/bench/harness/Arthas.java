package dev.catwalk.bench.harness;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Arthas attached to a JVM of ours. It listens on loopback, without its HTTP port, and can resolve
 * no other host.
 */
public final class Arthas {
  private static final String ARTIFACT = "com.taobao.arthas:arthas-packaging:4.1.5:zip:bin";
  private static final Path HOME = Lab.PEERS.resolve("arthas");
  private static final String HOST = "127.0.0.1";

  private final Lab lab;
  private final String port;

  private Arthas(Lab lab, int port) {
    this.lab = lab;
    this.port = String.valueOf(port);
  }

  /** The unpacked download, which is fetched at the first call. */
  public static Path home(Lab lab) throws IOException, InterruptedException {
    if (!Files.exists(HOME.resolve("arthas-boot.jar"))) {
      fetch(lab, "unpack", HOME);
    }
    return HOME;
  }

  /** The download itself. */
  public static Path archive(Lab lab) throws IOException, InterruptedException {
    fetch(lab, "copy", Lab.PEERS);
    return Lab.PEERS.resolve("arthas-packaging-bin.zip");
  }

  private static void fetch(Lab lab, String goal, Path folder)
      throws IOException, InterruptedException {
    Tool.run(
        lab,
        List.of(
            "mvn",
            "-q",
            "-B",
            "-N",
            "-f",
            Path.of("pom.xml").toAbsolutePath().toString(),
            "dependency:" + goal,
            "-Dartifact=" + ARTIFACT,
            "-DoutputDirectory=" + folder,
            "-Dmdep.stripVersion=true",
            "-Dmdep.overWriteReleases=true"));
  }

  /** For every JVM that Arthas runs in, the game's too. */
  public static String[] confinement(Path folder) throws IOException {
    Path hosts = Files.writeString(folder.resolve("hosts"), HOST + " localhost\n");
    return new String[] {"-Djdk.net.hosts.file=" + hosts, "-Duser.home=" + folder};
  }

  /** It ends with the game. */
  public static Arthas attach(Lab lab, long pid) throws IOException, InterruptedException {
    Arthas arthas = onFreePort(lab);
    arthas.boot(pid, "--attach-only");
    return arthas;
  }

  /** Both in one process. */
  public static String attachAndExec(Lab lab, long pid, String command)
      throws IOException, InterruptedException {
    return onFreePort(lab).boot(pid, "--command=" + command);
  }

  private static Arthas onFreePort(Lab lab) throws IOException {
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return new Arthas(lab, free.getLocalPort());
    }
  }

  private String boot(long pid, String mode) throws IOException, InterruptedException {
    return run(
        "arthas-boot.jar",
        "--arthas-home",
        home(lab).toString(),
        mode,
        "--target-ip",
        HOST,
        "--telnet-port",
        port,
        "--http-port",
        "-1",
        String.valueOf(pid));
  }

  public String exec(String command) throws IOException, InterruptedException {
    return run("arthas-client.jar", HOST, port, "-c", command);
  }

  private String run(String jar, String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(lab.jdk().tool("java")));
    command.addAll(List.of(confinement(lab.folder())));
    command.addAll(List.of("-jar", HOME.resolve(jar).toString()));
    command.addAll(List.of(arguments));
    return Tool.run(lab, command);
  }
}
