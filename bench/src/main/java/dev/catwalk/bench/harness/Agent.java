package dev.catwalk.bench.harness;

import java.lang.management.ManagementFactory;
import javax.management.JMException;
import javax.management.ObjectName;

/** Catwalk as a workload sees it from inside its JVM. */
public final class Agent {
  private Agent() {}

  public static boolean isPresent() {
    return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .anyMatch(option -> option.contains("catwalk.jar"));
  }

  public static String exec(String command) throws JMException {
    return (String)
        ManagementFactory.getPlatformMBeanServer()
            .invoke(
                bean("Console"),
                "exec",
                new Object[] {command},
                new String[] {String.class.getName()});
  }

  /** Throws unless the MBean has counted exactly that. */
  public static void expect(long count, String type, String attribute) throws JMException {
    Object found = ManagementFactory.getPlatformMBeanServer().getAttribute(bean(type), attribute);
    if (!found.equals(count)) {
      throw new IllegalStateException(attribute + " is " + found + ", not " + count + ".");
    }
  }

  private static ObjectName bean(String type) throws JMException {
    return new ObjectName("catwalk:type=" + type);
  }
}
