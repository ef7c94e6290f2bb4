package dev.catwalk.agent.support;

import java.util.Arrays;
import java.util.Collections;
import javax.management.Attribute;
import javax.management.MBeanServerConnection;
import javax.management.ObjectName;
import javax.management.remote.JMXConnector;
import javax.management.remote.JMXConnectorFactory;
import javax.management.remote.JMXServiceURL;

/** One JMX request from a JVM of its own, which has no class of the product. */
public final class PlainJmxClient {
  private PlainJmxClient() {}

  /** The keys are those after "catwalk:", such as "type=Agent". */
  public static String invoke(GameProcess game, String keys, String operation, String... values) {
    return run(game, "invoke", keys, operation, values);
  }

  public static void set(GameProcess game, String keys, String attribute, String value) {
    run(game, "set", keys, attribute, value);
  }

  private static String run(
      GameProcess game, String verb, String keys, String member, String... values) {
    try (GameProcess client =
        GameProcess.of(Request.class)
            .args(game.jmxAddress().toString(), verb, keys, member)
            .args(values)
            .start()) {
      return new ToolRun(client.awaitExit(), client.stdout(), client.stderr()).succeeded().out();
    }
  }

  /** What runs in that JVM. */
  public static final class Request {
    private Request() {}

    @SuppressWarnings("BanJNDI") // The address is that of a game on loopback.
    public static void main(String[] words) throws Exception {
      if (ClassLoader.getSystemResource("dev/catwalk/runtime/Catwalk.class") != null) {
        throw new AssertionError("The product is on the class path.");
      }
      try (JMXConnector connector = JMXConnectorFactory.connect(new JMXServiceURL(words[0]))) {
        MBeanServerConnection server = connector.getMBeanServerConnection();
        ObjectName name = new ObjectName("catwalk:" + words[2]);
        String[] values = Arrays.copyOfRange(words, 4, words.length);
        if (words[1].equals("set")) {
          server.setAttribute(name, new Attribute(words[3], values[0]));
        } else {
          String[] types =
              Collections.nCopies(values.length, String.class.getName()).toArray(String[]::new);
          Object result = server.invoke(name, words[3], values, types);
          System.out.print(result instanceof String[] lines ? String.join("\n", lines) : result);
        }
      }
    }
  }
}
