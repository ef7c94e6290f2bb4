package dev.catwalk.agent.channel;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.catwalk.runtime.base.Processes;
import java.io.File;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The folder {@code catwalk-PID-SUFFIX} that holds a game's socket. It is always made afresh, so
 * neither a dead game with the same pid nor another user can have it first.
 */
record SocketFolder(Path path, long pid) {
  private static final String PREFIX = "catwalk-";
  private static final boolean WINDOWS = File.separatorChar == '\\';
  private static final Set<PosixFilePermission> OWNER_ONLY =
      Set.copyOf(PosixFilePermissions.fromString("rwx------"));

  static SocketFolder create() throws IOException {
    long pid = ProcessHandle.current().pid();
    Instant now = Instant.now();
    long micros = now.getEpochSecond() * 1_000_000 + now.getNano() / 1000;
    Path path = root().resolve(PREFIX + pid + "-" + Long.toString(micros, 36));
    if (WINDOWS) {
      // A profile that keeps its temporary files elsewhere lacks this folder.
      Files.createDirectories(root());
      Files.createDirectory(path);
    } else {
      Files.createDirectory(path, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
    }
    SocketFolder folder = new SocketFolder(path, pid);
    folder.unwanted().createNewFile();
    return folder;
  }

  /** Everything with such a name, whoever made it. */
  static List<SocketFolder> allIn(Path root) {
    List<SocketFolder> folders = new ArrayList<>();
    String[] names = root.toFile().list();
    for (String name : names == null ? new String[0] : names) {
      if (name.startsWith(PREFIX) && name.matches(PREFIX + "[0-9]{1,10}-[0-9a-z]{1,12}")) {
        long pid = Long.parseLong(name, PREFIX.length(), name.lastIndexOf('-'), 10);
        folders.add(new SocketFolder(root.resolve(name), pid));
      }
    }
    return folders;
  }

  /**
   * Not java.io.tmpdir, which a game may set for itself, and to a path too long for a socket. On
   * Windows this folder is private to its user already.
   */
  static Path root() {
    return WINDOWS ? Path.of(System.getenv("LOCALAPPDATA"), "Temp") : Path.of("/tmp");
  }

  /** A service or a sandbox may have a /tmp of its own, which Linux shows under /proc. */
  static Path rootOf(ProcessHandle game) {
    Path own = Path.of("/proc", Long.toString(game.pid()), "root", "tmp");
    return Files.isDirectory(own) ? own : root();
  }

  UnixDomainSocketAddress address() {
    return UnixDomainSocketAddress.of(path.resolve("socket"));
  }

  /** Asks the game to listen. */
  void knock() {
    unwanted().delete();
  }

  boolean wasKnockedAt() {
    return !unwanted().exists();
  }

  /** False if the process that made the folder has ended, even if another has its pid now. */
  boolean isInUse() {
    String name = path.toString();
    long micros = Long.parseLong(name.substring(name.lastIndexOf('-') + 1), 36);
    return Files.exists(path) && Processes.stillRuns(pid, micros / 1000);
  }

  /** True for a real folder that only the process's own user can enter. */
  boolean isPrivateTo(ProcessHandle process) throws IOException {
    if (WINDOWS) {
      return Files.isDirectory(path, NOFOLLOW_LINKS);
    }
    PosixFileAttributes folder =
        Files.readAttributes(path, PosixFileAttributes.class, NOFOLLOW_LINKS);
    String owner = folder.owner().getName();
    Optional<String> user = process.info().user();
    // A user with no name, as in many containers, owns files under a number.
    boolean sameUser = user.isPresent() ? user.get().equals(owner) : owner.matches("[0-9]+");
    return sameUser && folder.isDirectory() && folder.permissions().equals(OWNER_ONLY);
  }

  void delete() throws IOException {
    Files.deleteIfExists(unwanted().toPath());
    Files.deleteIfExists(address().getPath());
    Files.deleteIfExists(path);
  }

  /** A knock removes a file, because one that added a file could get in the way of a delete. */
  private File unwanted() {
    return path.resolve("unwanted").toFile();
  }
}
