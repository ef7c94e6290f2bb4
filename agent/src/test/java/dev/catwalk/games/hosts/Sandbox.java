package dev.catwalk.games.hosts;

import java.security.Permission;
import java.security.ProtectionDomain;

/**
 * Runs the village with no permission at all, prints each denial, and lets nobody listen on a port.
 * The arguments: "trusting" if the rest of the class path gets every permission, and the jars.
 */
@SuppressWarnings("removal")
public final class Sandbox extends SecurityManager {
  public static void main(String[] arguments) throws Exception {
    ProtectionDomain host = Sandbox.class.getProtectionDomain();
    ClassLoader platform = ClassLoader.getPlatformClassLoader();
    boolean trusting = arguments[0].equals("trusting");
    Plugins.Loader plugins = new Plugins.Loader(true, arguments[1], arguments[2]);
    java.security.Policy.setPolicy(
        new java.security.Policy() {
          @Override
          public boolean implies(ProtectionDomain domain, Permission permission) {
            ClassLoader loader = domain.getClassLoader();
            return domain.equals(host)
                || platform.equals(loader)
                || (trusting && !plugins.equals(loader));
          }
        });
    System.setSecurityManager(new Sandbox());
    Plugins.play(plugins.loadClass(Plugins.VILLAGE));
  }

  @Override
  public void checkPermission(Permission permission) {
    try {
      super.checkPermission(permission);
    } catch (SecurityException denial) {
      System.out.println("denied " + permission);

      throw denial;
    }
  }

  @Override
  public void checkListen(int port) {
    throw new SecurityException("No ports here");
  }
}
