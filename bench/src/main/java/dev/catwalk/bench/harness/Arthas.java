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
      Tool.run(
          lab,
          List.of(
              "mvn",
              "-q",
              "-B",
              "-N",
              "-f",
              Path.of("pom.xml").toAbsolutePath().toString(),
              "dependency:unpack",
              "-Dartifact=" + ARTIFACT,
              "-DoutputDirectory=" + HOME,
              "-Dmdep.overWriteReleases=true"));
    }
    return HOME;
  }

  /** For every JVM that Arthas runs in, the game's too. */
  public static String[] confinement(Path folder) throws IOException {
    Path hosts = Files.writeString(folder.resolve("hosts"), HOST + " localhost\n");
    return new String[] {"-Djdk.net.hosts.file=" + hosts, "-Duser.home=" + folder};
  }

  /** It ends with the game. */
  public static Arthas attach(Lab lab, long pid) throws IOException, InterruptedException {
    Arthas arthas;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      arthas = new Arthas(lab, free.getLocalPort());
    }
    String home = home(lab).toString();
    arthas.run(
        "arthas-boot.jar",
        "--arthas-home",
        home,
        "--attach-only",
        "--target-ip",
        HOST,
        "--telnet-port",
        arthas.port,
        "--http-port",
        "-1",
        String.valueOf(pid));
    return arthas;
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
