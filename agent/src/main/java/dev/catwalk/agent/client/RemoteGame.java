package dev.catwalk.agent.client;

import dev.catwalk.runtime.base.Progress;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.rmi.NotBoundException;
import java.rmi.registry.LocateRegistry;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import javax.management.InstanceNotFoundException;
import javax.management.JMException;
import javax.management.MBeanServerConnection;
import javax.management.ObjectName;
import javax.management.RuntimeMBeanException;
import javax.management.remote.JMXConnector;
import javax.management.remote.rmi.RMIConnector;
import javax.management.remote.rmi.RMIServer;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import javax.rmi.ssl.SslRMIClientSocketFactory;

/** A game behind the JDK's own JMX connector, with TLS and a password. It reports no progress. */
final class RemoteGame implements Game {
  private static final int CONNECT_SECONDS = 15;

  private final RemoteOptions options;
  private final MBeanServerConnection server;

  private RemoteGame(RemoteOptions options, MBeanServerConnection server) {
    this.options = options;
    this.server = server;
  }

  static Game connect(RemoteOptions options) {
    trustOnly(options.certificate());
    String password = options.password();
    // RMI waits for ever on a port that accepts and then says nothing.
    FutureTask<MBeanServerConnection> opening = new FutureTask<>(() -> open(options, password));
    new Thread(opening, "connect").start();
    try {
      return new RemoteGame(options, opening.get(CONNECT_SECONDS, TimeUnit.SECONDS));
    } catch (ExecutionException e) {
      throw new IllegalStateException(options.address() + " " + explain(e, options), e);
    } catch (TimeoutException | InterruptedException e) {
      throw new IllegalStateException(
          options.address()
              + " gave no answer in "
              + CONNECT_SECONDS
              + " s. Check the port, the firewall and the game's java.rmi.server.hostname.",
          e);
    }
  }

  @Override
  public String exec(String command, Consumer<Progress.State> onProgress) {
    try {
      return (String)
          server.invoke(
              new ObjectName("catwalk:type=Console"),
              "exec",
              new Object[] {command},
              new String[] {String.class.getName()});
    } catch (RuntimeMBeanException e) {
      throw e.getTargetException();
    } catch (InstanceNotFoundException e) {
      throw new IllegalStateException(
          options.address() + " has no Catwalk. Attach on its machine, or use -javaagent.", e);
    } catch (SecurityException e) {
      throw new IllegalStateException(
          options.user() + " may not run commands. That takes readwrite in the game's access file.",
          e);
    } catch (IOException | JMException e) {
      throw new IllegalStateException(
          "The connection to " + options.address() + " was lost (" + rootOf(e) + ").", e);
    }
  }

  private static MBeanServerConnection open(RemoteOptions options, String password)
      throws IOException, NotBoundException {
    RMIServer stub =
        (RMIServer)
            LocateRegistry.getRegistry(
                    options.host(), options.port(), new SslRMIClientSocketFactory())
                .lookup("jmxrmi");
    // The check refuses a connector without TLS, before the password is sent to it.
    Map<String, Object> settings =
        Map.of(
            JMXConnector.CREDENTIALS,
            new String[] {options.user(), password},
            "jmx.remote.x.check.stub",
            "true");
    JMXConnector connector = new RMIConnector(stub, settings);
    connector.connect();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> close(connector)));
    return connector.getMBeanServerConnection();
  }

  /** The game would otherwise keep the connection for two minutes. A dead link must not hold us. */
  private static void close(JMXConnector connector) {
    FutureTask<Boolean> closing =
        new FutureTask<>(
            () -> {
              connector.close();
              return true;
            });
    new Thread(closing, "close").start();
    try {
      closing.get(1, TimeUnit.SECONDS);
    } catch (ExecutionException | TimeoutException | InterruptedException e) {
      // The game has gone.
    }
  }

  /** RMI need not check the host's name, so trusting every public authority would prove nothing. */
  private static void trustOnly(Path certificate) {
    try (InputStream in = Files.newInputStream(certificate)) {
      KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
      trusted.load(null, null);
      trusted.setCertificateEntry(
          "game", CertificateFactory.getInstance("X.509").generateCertificate(in));
      TrustManagerFactory trust =
          TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      trust.init(trusted);
      SSLContext tls = SSLContext.getInstance("TLS");
      tls.init(null, trust.getTrustManagers(), null);
      SSLContext.setDefault(tls);
    } catch (IOException | GeneralSecurityException e) {
      throw new IllegalArgumentException(
          "--cert takes the game's certificate, from keytool -exportcert. Cannot read "
              + certificate
              + " ("
              + e
              + ").",
          e);
    }
  }

  private static String explain(Throwable failure, RemoteOptions options) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof CertificateException) {
        return "is not the game of "
            + options.certificate()
            + ", or that certificate has expired. No password was sent.";
      } else if (cause instanceof SecurityException) {
        return String.valueOf(cause.getMessage()).contains("RMI client socket factory")
            ? "has a connector without TLS. No password was sent. Set com.sun.management.jmxremote.ssl=true."
            : "refused "
                + options.user()
                + " ("
                + cause.getMessage()
                + "). Check the user and the password.";
      }
    }
    return "is not a JMX port with TLS, or cannot be reached ("
        + rootOf(failure)
        + "). Check the port, registry.ssl and the game's java.rmi.server.hostname.";
  }

  private static Throwable rootOf(Throwable failure) {
    return failure.getCause() == null ? failure : rootOf(failure.getCause());
  }
}
