package dev.catwalk.boot;

import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.security.AllPermission;
import java.security.CodeSource;
import java.security.Permissions;
import java.security.ProtectionDomain;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Loads the part of the jar that the game cannot see. The jar closes when this loader is collected,
 * since a woven method may still be on its way out of our code after a detach.
 */
final class PrivateLoader extends ClassLoader {
  static {
    registerAsParallelCapable();
  }

  /** Asking getParent() takes a permission. */
  private final ClassLoader platform;

  private final ZipFile jar;
  private final ProtectionDomain domain;

  private PrivateLoader(ClassLoader parent, CodeSource source)
      throws IOException, URISyntaxException {
    super(parent);
    platform = parent;
    jar = new ZipFile(new File(source.getLocation().toURI()));
    Permissions all = new Permissions();
    all.add(new AllPermission());
    // The domain names no loader, so a JDK thread that inherits it does not keep us loaded.
    domain = new ProtectionDomain(source, all);
  }

  static ClassLoader open() throws IOException, URISyntaxException {
    // Java 8 lacks getPlatformClassLoader, and to call it by reflection makes the JDK spin proxies.
    ClassLoader platform = ClassLoader.getSystemClassLoader();
    while (platform.getParent() != null) {
      platform = platform.getParent();
    }
    CodeSource source = PrivateLoader.class.getProtectionDomain().getCodeSource();
    return new PrivateLoader(platform, source);
  }

  /** Own classes come first, so that a library on the boot class path cannot replace ours. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    ZipEntry entry = name.startsWith("java.") ? null : entry(name.replace('.', '/') + ".class");
    if (entry == null) {
      return platform.loadClass(name);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      byte[] bytes = new byte[(int) entry.getSize()];
      try (DataInputStream in = new DataInputStream(jar.getInputStream(entry))) {
        in.readFully(bytes);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
      return defineClass(name, bytes, 0, bytes.length, domain);
    }
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    ZipEntry entry = entry(name);
    try {
      return entry == null ? null : jar.getInputStream(entry);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** JLine asks this before it unpacks its native library. */
  @Override
  protected @Nullable URL findResource(String name) {
    ZipEntry entry = entry(name);
    try {
      return entry == null
          ? null
          : URI.create("jar:" + domain.getCodeSource().getLocation() + "!/" + entry.getName())
              .toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }

  private @Nullable ZipEntry entry(String name) {
    return jar.getEntry("catwalk-private/" + name + ".bin");
  }
}
