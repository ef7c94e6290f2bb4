package dev.catwalk.agent;

import static java.util.Objects.requireNonNull;

import dev.catwalk.agent.api.AnnotationScout;
import dev.catwalk.agent.api.ApiCopies;
import dev.catwalk.agent.bridge.BridgeLink;
import dev.catwalk.agent.channel.CommandServer;
import dev.catwalk.agent.loggers.GameLoggers;
import dev.catwalk.agent.options.AgentOptions;
import dev.catwalk.agent.preset.EngineScout;
import dev.catwalk.agent.toolkit.Toolkits;
import dev.catwalk.agent.toolkit.key.KeyRules;
import dev.catwalk.agent.weave.ClassFileReader;
import dev.catwalk.agent.weave.InstrumentationWeaver;
import dev.catwalk.runtime.Catwalk;
import dev.catwalk.runtime.Host;
import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.base.Home;
import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.command.Command;
import dev.catwalk.runtime.command.Usage;
import java.lang.instrument.Instrumentation;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Everything that one attach sets up. Closing it leaves nothing that holds our class loader. */
final class Attachment {
  private final Cells cells;
  private final BridgeLink link;
  private final Workers workers;
  private final InstrumentationWeaver weaver;
  private final Catwalk catwalk;
  private final Thread exitHook;
  private final AtomicBoolean detached = new AtomicBoolean();

  /** Closed in reverse order, before the runtime. */
  private final Deque<AutoCloseable> parts = new ConcurrentLinkedDeque<>();

  private @Nullable GameLoggers loggers;
  private volatile @Nullable CommandServer server;
  private @Nullable ApiCopies api;

  private Attachment(
      AgentOptions options,
      Instrumentation instrumentation,
      Cells cells,
      Health health,
      Workers workers,
      BridgeLink link) {
    this.cells = cells;
    this.link = link;
    this.workers = workers;
    weaver = new InstrumentationWeaver(instrumentation, link.dispatcher(), workers, health);
    catwalk =
        new Catwalk(
            new Host(
                new Home(options.home()),
                options.iniOverrides(),
                cells,
                health,
                workers,
                link.dispatcher(),
                weaver,
                new ClassFileReader(),
                type -> open(type, instrumentation),
                instrumentation::getObjectSize));
    exitHook = workers.newThread("exit", this::prepareForExit);
  }

  static void start(AgentOptions options, Instrumentation instrumentation) {
    Cells cells = new Cells();
    Health health = new Health();
    BridgeLink link = BridgeLink.open(cells, health);
    if (link == null) {
      System.err.println("Catwalk is running in this JVM already, so this second one stays off.");
      return;
    }
    Workers workers = new Workers(health);
    Attachment attachment = new Attachment(options, instrumentation, cells, health, workers, link);
    try {
      attachment.open(options);
    } catch (RuntimeException | Error e) {
      attachment.detach();
      throw e;
    }
  }

  private void open(AgentOptions options) {
    Health health = catwalk.host.health();
    Runtime.getRuntime().addShutdownHook(exitHook);
    // One batch, because JDK 17 throws away all compiled code at the first retransformation.
    weaver.batch(
        () -> {
          parts.push(
              new Toolkits(
                  weaver,
                  link.dispatcher(),
                  catwalk.frames,
                  catwalk.screenshots,
                  health,
                  catwalk.host.opener()));
          loggers = new GameLoggers(catwalk);
          parts.push(loggers);
          if (ModuleLayer.boot().findModule("java.management").isPresent()) {
            parts.push(new JmxWatch(catwalk));
          } else {
            health.report("There are no MBeans: this Java lacks the java.management module.");
          }
          catwalk.rules.addKind("key", () -> new KeyRules(catwalk));
          catwalk.start(options.commands(), List.of(detachCommand()));
          weaver.addScouts(
              List.of(
                  new EngineScout(catwalk.presets), new AnnotationScout(catwalk.rules, health)));
          api = new ApiCopies(catwalk);
          parts.addLast(api);
        });
    requireNonNull(api).connectLoaded();
    for (String problem : options.problems()) {
      health.report(problem);
    }
    requireNonNull(loggers).adoptExisting();
    if (parts.peek() instanceof JmxWatch watch) {
      watch.lookForServer();
    }
    server =
        CommandServer.start(
            workers, health, catwalk.progress, line -> catwalk.console().execute(line));
  }

  private Command detachCommand() {
    return new Command(
        new Usage("detach", "", "Restore the game's bytecode and unload Catwalk."),
        arguments -> detach());
  }

  private String detach() {
    if (detached.getAndSet(true)) {
      return "Catwalk is being detached already.";
    }
    closeServer();
    catwalk.screenshots.close();
    weaver.batch(
        () -> {
          parts.forEach(this::close);
          catwalk.close();
          weaver.close();
        });
    link.close();
    cells.close();
    try {
      Runtime.getRuntime().removeShutdownHook(exitHook);
    } catch (IllegalStateException shuttingDown) {
      // The hook is running already, and has nothing left to do.
    }
    workers.close();
    RecordCaches.clear(catwalk.layouts);
    return "Detached. The game runs its own bytecode again.";
  }

  private void prepareForExit() {
    catwalk.prepareForExit();
    closeServer();
  }

  private void closeServer() {
    CommandServer open = server;
    if (open != null) {
      open.close();
    }
  }

  private void close(AutoCloseable part) {
    try {
      part.close();
    } catch (Exception e) {
      catwalk.host.health().report("Cannot close " + part.getClass().getSimpleName(), e);
    }
  }

  private static void open(Class<?> type, Instrumentation instrumentation) {
    Module ours = Agent.class.getModule();
    if (!type.getModule().isOpen(type.getPackageName(), ours)) {
      Map<String, Set<Module>> opens = Map.of(type.getPackageName(), Set.of(ours));
      instrumentation.redefineModule(
          type.getModule(), Set.of(), Map.of(), opens, Set.of(), Map.of());
    }
  }
}
