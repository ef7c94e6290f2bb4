package dev.catwalk.games.hosts;

import java.io.File;
import java.util.Map;
import org.apache.felix.framework.FrameworkFactory;
import org.osgi.framework.Bundle;
import org.osgi.framework.launch.Framework;

/** Runs the village as an OSGi bundle, with the framework's default settings. */
public final class Felix {
  private Felix() {}

  public static void main(String[] arguments) throws Exception {
    Framework framework = new FrameworkFactory().newFramework(Map.of());
    framework.start();
    Bundle bundle =
        framework.getBundleContext().installBundle(new File(arguments[0]).toURI().toString());
    bundle.start();
    Plugins.play(bundle.loadClass(Plugins.VILLAGE));
  }
}
