package dev.catwalk.agent.client;

import static java.util.Objects.requireNonNull;

import dev.catwalk.runtime.command.Arguments;
import java.io.Console;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where a remote game is, and how each side proves who it is. */
record RemoteOptions(
    String host, int port, Path certificate, String user, @Nullable Path passwordFile) {
  private static final String USAGE =
      "exec|console --url HOST:PORT --cert FILE --user NAME [--password-file FILE] [COMMAND...]";
  private static final List<String> REQUIRED = List.of("--url", "--cert", "--user");
  private static final String PASSWORD_FILE = "--password-file";

  /** Only the JDK's own form of URL is taken: another could make JNDI fetch code. */
  private static final Pattern URL =
      Pattern.compile(
          "(?:service:jmx:rmi:///jndi/rmi://)?([\\w.-]+|\\[[\\p{XDigit}:.]+]):(\\d{1,5})(?:/jmxrmi)?");

  static RemoteOptions parse(List<String> words) {
    Map<String, String> given = new HashMap<>();
    for (int i = 0; i < words.size(); i += 2) {
      String name = words.get(i);
      boolean isKnown = REQUIRED.contains(name) || name.equals(PASSWORD_FILE);
      Client.require(isKnown && i + 1 < words.size() && !given.containsKey(name), USAGE);
      given.put(name, words.get(i + 1));
    }
    Client.require(given.keySet().containsAll(REQUIRED), USAGE);
    Matcher url = URL.matcher(requireNonNull(given.get("--url")));
    if (!url.matches()) {
      throw new IllegalArgumentException(
          "--url takes HOST:PORT, or service:jmx:rmi:///jndi/rmi://HOST:PORT/jmxrmi");
    }
    if (ModuleLayer.boot().findModule("java.management.rmi").isEmpty()) {
      throw new IllegalStateException(
          "This Java lacks the java.management.rmi module. Run the client with the java of a full JDK.");
    }
    String passwordFile = given.get(PASSWORD_FILE);
    return new RemoteOptions(
        url.group(1),
        Arguments.wholeNumber("PORT", url.group(2), 1, 65_535),
        Path.of(requireNonNull(given.get("--cert"))),
        requireNonNull(given.get("--user")),
        passwordFile == null ? null : Path.of(passwordFile));
  }

  String address() {
    return host + ":" + port;
  }

  /** Never an argument, which every user of the machine can see. */
  @SuppressWarnings("SystemConsoleNull") // On JDK 22 to 24, a redirected input is read instead.
  String password() {
    if (passwordFile != null) {
      try {
        return Files.readString(passwordFile).lines().findFirst().orElse("");
      } catch (IOException e) {
        throw new IllegalArgumentException("Cannot read " + passwordFile + " (" + e + ").", e);
      }
    }
    Console terminal = System.console();
    char[] typed = terminal == null ? null : terminal.readPassword("Password of %s: ", user);
    if (typed == null) {
      throw new IllegalArgumentException(
          "No password was typed. Without a terminal, give --password-file FILE.");
    }
    return new String(typed);
  }
}
