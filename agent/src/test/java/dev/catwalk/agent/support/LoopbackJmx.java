package dev.catwalk.agent.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.tools.attach.VirtualMachine;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Properties;
import javax.management.remote.JMXConnector;
import javax.management.remote.JMXConnectorFactory;
import javax.management.remote.JMXServiceURL;

/** Opens JMX in a running game on loopback alone. The local connector binds every interface. */
public final class LoopbackJmx {
  static final String HOST = "127.0.0.1";

  private LoopbackJmx() {}

  static JMXServiceURL open(long pid) throws Exception {
    String port = freePort();
    VirtualMachine game = VirtualMachine.attach(Long.toString(pid));
    try {
      assertThat(game.getSystemProperties()).containsEntry("java.rmi.server.hostname", HOST);
      Properties settings = new Properties();
      settings.setProperty("com.sun.management.jmxremote.host", HOST);
      settings.setProperty("com.sun.management.jmxremote.port", port);
      settings.setProperty("com.sun.management.jmxremote.rmi.port", port);
      settings.setProperty("com.sun.management.jmxremote.authenticate", "false");
      settings.setProperty("com.sun.management.jmxremote.ssl", "false");
      game.startManagementAgent(settings);
    } finally {
      game.detach();
    }
    return new JMXServiceURL("service:jmx:rmi:///jndi/rmi://" + HOST + ":" + port + "/jmxrmi");
  }

  public static String freePort() throws Exception {
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getAllByName(HOST)[0])) {
      return Integer.toString(free.getLocalPort());
    }
  }

  @SuppressWarnings("BanJNDI") // The address is the one that open() made.
  static JMXConnector connect(JMXServiceURL address) throws Exception {
    return JMXConnectorFactory.connect(address);
  }
}
