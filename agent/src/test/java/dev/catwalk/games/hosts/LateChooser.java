package dev.catwalk.games.hosts;

import dev.catwalk.games.script.Script;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URL;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.UnsupportedAddressTypeException;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.LogManager;
import javax.management.MBeanServer;
import javax.management.MBeanServerBuilder;
import javax.management.MBeanServerDelegate;
import javax.management.ObjectName;

/** Makes, when it is told to, the choices that the JDK fixes at their first use. */
public final class LateChooser {
  static final Hero HERO = new Hero();

  static class Hero {
    int speed = 2;

    int hp;

    String title() {
      return "Sir " + speed;
    }

    void draw() {
      hp++;
    }

    void paint() {}
  }

  public static final class Logs extends LogManager {}

  public static final class Builder extends MBeanServerBuilder {
    @Override
    public MBeanServer newMBeanServer(
        String domain, MBeanServer outer, MBeanServerDelegate delegate) {
      return super.newMBeanServer("chosen", outer, delegate);
    }
  }

  private LateChooser() {}

  public static void main(String[] arguments) throws Exception {
    Thread frames =
        new Thread(
            () -> {
              while (true) {
                HERO.draw();
                LockSupport.parkNanos(5_000_000);
              }
            });
    frames.setDaemon(true);
    frames.start();
    Script.run(LateChooser.class);
  }

  static List<Object> choose() throws Exception {
    Map.of(
            "java.util.logging.manager", Logs.class.getName(),
            "javax.management.builder.initial", Builder.class.getName(),
            "java.net.preferIPv4Stack", "true",
            "jdk.net.hosts.file", "hosts",
            "user.timezone", "Asia/Tokyo",
            "java.locale.providers", "SPI",
            "java.util.concurrent.ForkJoinPool.common.parallelism", "7",
            "java.awt.headless", "true",
            "java.util.Arrays.useLegacyMergeSort", "true")
        .forEach(System::setProperty);
    URL.setURLStreamHandlerFactory(protocol -> null);
    try (ServerSocketChannel channel = ServerSocketChannel.open()) {
      return List.of(
          LogManager.getLogManager().getClass().getSimpleName(),
          ManagementFactory.getPlatformMBeanServer().getDefaultDomain(),
          isIpv4Only(channel),
          InetAddress.getAllByName("localhost")[0].getHostAddress(),
          ZoneId.systemDefault(),
          GraphicsEnvironment.isHeadless(),
          Locale.getAvailableLocales().length,
          ForkJoinPool.getCommonPoolParallelism(),
          sortsTheOldWay());
    }
  }

  private static boolean sortsTheOldWay() {
    Set<String> callers = new HashSet<>();
    Arrays.sort(
        new String[] {"a", "b"},
        (a, b) -> {
          callers.add(new Throwable().getStackTrace()[1].getMethodName());
          return a.compareTo(b);
        });
    return callers.contains("mergeSort");
  }

  static int beans() throws Exception {
    return ManagementFactory.getPlatformMBeanServer()
        .queryNames(new ObjectName("catwalk:type=Console"), null)
        .size();
  }

  private static boolean isIpv4Only(ServerSocketChannel channel) throws IOException {
    try {
      channel.bind(new InetSocketAddress(InetAddress.getAllByName("::1")[0], 0));
      return false;
    } catch (UnsupportedAddressTypeException refused) {
      return true;
    }
  }
}
