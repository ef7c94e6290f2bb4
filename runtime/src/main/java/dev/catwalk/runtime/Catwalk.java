package dev.catwalk.runtime;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.Once;
import dev.catwalk.runtime.base.Progress;
import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.command.Command;
import dev.catwalk.runtime.console.Console;
import dev.catwalk.runtime.console.Startup;
import dev.catwalk.runtime.frame.Frames;
import dev.catwalk.runtime.frame.GameThread;
import dev.catwalk.runtime.heap.Heap;
import dev.catwalk.runtime.ini.IniFile;
import dev.catwalk.runtime.ini.IniLayers;
import dev.catwalk.runtime.lifecycle.Lifecycle;
import dev.catwalk.runtime.log.ApiLog;
import dev.catwalk.runtime.log.Log;
import dev.catwalk.runtime.log.LogControl;
import dev.catwalk.runtime.log.LogFile;
import dev.catwalk.runtime.log.Snapshots;
import dev.catwalk.runtime.log.StandardError;
import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.member.Members;
import dev.catwalk.runtime.object.CensusTaker;
import dev.catwalk.runtime.object.Discovery;
import dev.catwalk.runtime.object.Registry;
import dev.catwalk.runtime.object.Relations;
import dev.catwalk.runtime.object.TrackedClasses;
import dev.catwalk.runtime.preset.Presets;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.recorder.Recorder;
import dev.catwalk.runtime.report.ReportCommands;
import dev.catwalk.runtime.rule.Rules;
import dev.catwalk.runtime.screenshot.ApiRenderer;
import dev.catwalk.runtime.screenshot.ApiScreenshots;
import dev.catwalk.runtime.screenshot.Screenshots;
import dev.catwalk.runtime.track.ApiObjects;
import java.util.ArrayList;
import java.util.List;

/** Wires what woven code needs for one attach, and closes it. The rest is made on first use. */
public final class Catwalk implements AutoCloseable {
  public final Host host;
  public final Frames frames = new Frames();
  public final Progress progress = new Progress();
  public final Layouts layouts;
  public final Log log;
  public final LogControl logControl;
  public final Registry registry;
  public final Lifecycle lifecycle;
  public final Screenshots screenshots;
  public final Recorder recorder;
  public final Rules rules;
  public final Presets presets;

  final IniLayers layers;
  final Members members;
  final GameThread gameThread;
  final Relations relations;
  final Heap heap;
  final Discovery discovery;
  final CensusTaker censusTaker;
  final Snapshots snapshots;
  final Startup startup;

  private final List<Command> hostCommands = new ArrayList<>();
  private final Once<Configuration> configuration = new Once<>(() -> new Configuration(this));
  private final Once<Queries> queries = new Once<>(() -> new Queries(this));
  private final Once<Console> console =
      new Once<>(() -> new Console(CommandList.of(this, hostCommands)));

  public Catwalk(Host host) {
    this.host = host;
    Cells cells = host.cells();
    Weaver weaver = host.weaver();
    Workers workers = host.workers();
    layers = new IniLayers(host.home(), host.iniOverrides());
    layouts = new Layouts(cells, host.classFiles());
    members = new Members(cells, layouts, host.classFiles(), host.opener());
    gameThread = new GameThread(frames, host.dispatcher(), workers);

    LogFile logFile = new LogFile(host.home().logs(), ".log", LogFile.MAX_BYTES);
    log = new Log(logFile, frames, cells, workers, host.health());
    log.addListener(new StandardError());
    logControl = new LogControl(log, logFile, host.health());
    host.health().onProblem(problem -> log.say(Verbosity.WARNING, problem));

    registry = new Registry(new TrackedClasses(cells));
    relations = new Relations(registry);
    heap = new Heap(layouts, weaver, progress);
    discovery = new Discovery(registry, heap, weaver, workers);
    censusTaker = new CensusTaker(registry, relations, discovery, gameThread);
    snapshots = new Snapshots(relations, layouts, cells);
    lifecycle = new Lifecycle(registry, relations, log, snapshots, frames, cells, workers);
    screenshots = new Screenshots(host.home(), workers, host.health(), frames);
    recorder = new Recorder(frames, log, lifecycle, weaver, host.home(), workers, host.health());

    rules = new Rules(weaver);
    presets = new Presets(rules, weaver, host.health());
    startup = new Startup(rules, log, logControl, host.health());
    RuleKinds.addTo(this);
  }

  /** Applies the ini files and the {@code exec=} options. The host adds its own commands here. */
  public void start(List<String> commands, List<Command> ofHost) {
    hostCommands.addAll(ofHost);
    IniFile engine = layers.read("Engine");
    presets.configure(engine);
    startup.apply(engine, commands);
    // The game may crash before a thread of ours gets to this command.
    if (startup.take(ReportCommands.ON_CRASH)) {
      queries().crashReports.switchOn();
    }
    if (startup.hasMore()) {
      host.workers().start("exec", () -> startup.runTheRest(console()));
    }
  }

  public Configuration configuration() {
    return configuration.get();
  }

  public Queries queries() {
    return queries.get();
  }

  public Console console() {
    return console.get();
  }

  /** The API jar calls their public methods by name. */
  public List<Object> apiServices() {
    return List.of(
        new ApiLog(log, snapshots, relations::nameOf),
        new ApiRenderer(screenshots, gameThread),
        new ApiScreenshots(screenshots, frames, host.dispatcher(), host.workers()),
        new ApiObjects(registry, relations, rules, host.workers()));
  }

  /** The JVM is shutting down: finishes files, but goes on logging for the game's own hooks. */
  public void prepareForExit() {
    recorder.close();
    log.prepareForExit();
    screenshots.close();
  }

  @Override
  public void close() {
    screenshots.close();
    recorder.close();
    rules.close();
    log.say(Verbosity.LOG, "Detached.");
    log.close();
    logControl.close();
  }
}
