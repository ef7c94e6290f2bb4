package dev.catwalk.runtime;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.Progress;
import dev.catwalk.runtime.base.Resources;
import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.command.Command;
import dev.catwalk.runtime.config.BindRules;
import dev.catwalk.runtime.config.Config;
import dev.catwalk.runtime.config.ConfigCommands;
import dev.catwalk.runtime.config.Tuning;
import dev.catwalk.runtime.console.Console;
import dev.catwalk.runtime.console.RuleCommands;
import dev.catwalk.runtime.console.RuleSaver;
import dev.catwalk.runtime.console.Startup;
import dev.catwalk.runtime.console.Status;
import dev.catwalk.runtime.explore.Explorer;
import dev.catwalk.runtime.field.FieldCommands;
import dev.catwalk.runtime.field.FieldReader;
import dev.catwalk.runtime.field.FieldWriter;
import dev.catwalk.runtime.field.Subjects;
import dev.catwalk.runtime.frame.FrameSource;
import dev.catwalk.runtime.frame.Frames;
import dev.catwalk.runtime.frame.GameThread;
import dev.catwalk.runtime.frame.SyncRules;
import dev.catwalk.runtime.heap.Heap;
import dev.catwalk.runtime.ini.IniFile;
import dev.catwalk.runtime.ini.IniLayers;
import dev.catwalk.runtime.leak.LeakCommands;
import dev.catwalk.runtime.leak.Leaks;
import dev.catwalk.runtime.lifecycle.LifeCommands;
import dev.catwalk.runtime.lifecycle.LifeQueries;
import dev.catwalk.runtime.lifecycle.Lifecycle;
import dev.catwalk.runtime.lifecycle.TickStats;
import dev.catwalk.runtime.log.ApiLog;
import dev.catwalk.runtime.log.Log;
import dev.catwalk.runtime.log.LogCommands;
import dev.catwalk.runtime.log.LogControl;
import dev.catwalk.runtime.log.LogFile;
import dev.catwalk.runtime.log.Snapshots;
import dev.catwalk.runtime.log.StandardError;
import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.member.Members;
import dev.catwalk.runtime.object.CensusTaker;
import dev.catwalk.runtime.object.Discovery;
import dev.catwalk.runtime.object.Housekeeper;
import dev.catwalk.runtime.object.ObjectSelector;
import dev.catwalk.runtime.object.Registry;
import dev.catwalk.runtime.object.Relations;
import dev.catwalk.runtime.object.TrackedClasses;
import dev.catwalk.runtime.preset.Presets;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.query.ObjectCommands;
import dev.catwalk.runtime.query.ObjectLists;
import dev.catwalk.runtime.query.ObjectTrees;
import dev.catwalk.runtime.recorder.Recorder;
import dev.catwalk.runtime.recorder.RecorderCommands;
import dev.catwalk.runtime.report.BugReports;
import dev.catwalk.runtime.report.CrashReports;
import dev.catwalk.runtime.report.ReportCommands;
import dev.catwalk.runtime.rule.Rules;
import dev.catwalk.runtime.screenshot.ApiRenderer;
import dev.catwalk.runtime.screenshot.ApiScreenshots;
import dev.catwalk.runtime.screenshot.FrameRules;
import dev.catwalk.runtime.screenshot.ScreenshotCommands;
import dev.catwalk.runtime.screenshot.Screenshots;
import dev.catwalk.runtime.suggest.Suggester;
import dev.catwalk.runtime.trace.TraceRules;
import dev.catwalk.runtime.track.ApiObjects;
import dev.catwalk.runtime.track.TrackRules;
import dev.catwalk.runtime.value.Converter;
import dev.catwalk.runtime.value.ValuePrinter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Wires the runtime for one attach, and closes it. */
public final class Catwalk implements AutoCloseable {
  public final Host host;
  public final Frames frames = new Frames();
  public final Progress progress = new Progress();
  public final Layouts layouts;
  public final Log log;
  public final LogControl logControl;
  public final Registry registry;
  public final ObjectLists objectLists;
  public final Leaks leaks;
  public final ObjectTrees objectTrees;
  public final FieldReader fieldReader;
  public final FieldWriter fieldWriter;
  public final Lifecycle lifecycle;
  public final LifeQueries lifeQueries;
  public final TickStats tickStats;
  public final Screenshots screenshots;
  private final GameThread gameThread;
  public final Recorder recorder;
  public final Config config;
  public final Tuning tuning;
  public final BugReports bugReports;
  public final Rules rules;
  public final Presets presets;
  public final Status status;

  private final CrashReports crashReports;
  private final Relations relations;
  private final Snapshots snapshots;
  private final Startup startup;
  private final List<Command> hostCommands = new ArrayList<>();
  private @Nullable Console console;

  public Catwalk(Host host) {
    this.host = host;
    Cells cells = host.cells();
    Weaver weaver = host.weaver();
    Workers workers = host.workers();
    layouts = new Layouts(cells, host.classFiles());
    Members members = new Members(cells, layouts, host.classFiles(), host.opener());
    gameThread = new GameThread(frames, host.dispatcher(), workers);

    LogFile logFile = new LogFile(host.home().logs(), ".log", LogFile.MAX_BYTES);
    log = new Log(logFile, frames, cells, workers, host.health());
    log.addListener(new StandardError());
    logControl = new LogControl(log, logFile, host.health());
    host.health().onProblem(problem -> log.say(Verbosity.WARNING, problem));

    registry = new Registry(new TrackedClasses(cells));
    relations = new Relations(registry);
    Heap heap = new Heap(layouts, weaver, progress);
    Discovery discovery = new Discovery(registry, heap, weaver, workers);
    CensusTaker censusTaker = new CensusTaker(registry, relations, discovery, gameThread);
    objectLists = new ObjectLists(registry, censusTaker, weaver, host.home(), log, host.sizer());
    leaks = new Leaks(registry, censusTaker, discovery, heap, layouts, weaver, progress);
    objectTrees = new ObjectTrees(registry, censusTaker);
    Subjects subjects = new Subjects(censusTaker, registry, weaver, layouts);
    ValuePrinter printer = ValuePrinter.brief(layouts, relations::knownName);
    Converter converter = new Converter(layouts, host.opener());
    IniLayers layers = new IniLayers(host.home(), host.iniOverrides());
    Config.Services forConfig =
        new Config.Services(
            cells,
            weaver,
            workers,
            layouts,
            host.classFiles(),
            converter,
            layers,
            log,
            registry,
            relations,
            discovery,
            gameThread);
    config = new Config(forConfig);
    tuning = new Tuning(config, weaver);
    fieldReader = new FieldReader(subjects, layouts, members, printer, gameThread, tuning);
    fieldWriter =
        new FieldWriter(
            subjects, layouts, members, host.classFiles(), converter, printer, gameThread, tuning);
    snapshots = new Snapshots(relations, layouts, cells);
    lifecycle = new Lifecycle(registry, relations, log, snapshots, frames, cells, workers);
    lifeQueries = new LifeQueries(lifecycle, censusTaker, weaver, log);
    tickStats = new TickStats(registry, frames);
    screenshots = new Screenshots(host.home(), workers, host.health(), frames);
    recorder = new Recorder(frames, log, lifecycle, weaver, host.home(), workers, host.health());

    Housekeeper housekeeper = new Housekeeper(registry, workers);
    ObjectSelector selector = new ObjectSelector(registry, relations, censusTaker);
    rules =
        new Rules(
            weaver,
            List.of(
                new TrackRules(weaver, cells, members, registry, discovery, housekeeper, lifecycle),
                new TraceRules(weaver, cells, log, snapshots, members, host.classFiles(), selector),
                new FrameRules(weaver, cells, members, frames, screenshots, discovery::addRoot),
                new BindRules(config, forConfig, members, this::trackByImplication),
                new SyncRules(weaver, cells, gameThread)));
    presets = new Presets(rules, weaver, host.health());
    status = new Status(host.health());
    bugReports =
        new BugReports(
            new BugReports.Sources(
                host.home(),
                frames,
                screenshots,
                recorder,
                censusTaker,
                leaks,
                lifecycle.violations,
                tuning,
                logControl,
                () -> console().execute("status")));
    crashReports = new CrashReports(bugReports, weaver, log);
    startup = new Startup(rules, log, logControl, host.health());
  }

  /** Applies the ini files and the {@code exec=} options. The host adds its own commands here. */
  public void start(List<String> commands, List<Command> ofHost) {
    hostCommands.addAll(ofHost);
    IniFile engine = new IniLayers(host.home(), host.iniOverrides()).read("Engine");
    presets.configure(engine);
    startup.apply(engine, commands);
    // The game may crash before a thread of ours gets to this command.
    if (startup.take(ReportCommands.ON_CRASH)) {
      crashReports.switchOn();
    }
    if (startup.hasMore()) {
      host.workers().start("exec", () -> startup.runTheRest(console()));
    }
  }

  /** Made at the first command, to keep it out of the game's start-up. */
  public synchronized Console console() {
    if (console == null) {
      describeInStatus();
      List<Command> commands = new ArrayList<>(List.of(status.command()));
      commands.addAll(new Explorer(host.weaver(), layouts, host.classFiles()).commands());
      commands.addAll(LogCommands.of(logControl));
      commands.addAll(RuleCommands.of(rules));
      IniLayers layers = new IniLayers(host.home(), host.iniOverrides());
      commands.add(new RuleSaver(startup, rules, log.categories(), layers).command());
      commands.add(presets.command());
      commands.add(
          new Suggester(host.weaver(), host.classFiles(), rules, registry.classes(), frames)
              .command());
      commands.addAll(LeakCommands.of(leaks));
      commands.addAll(ObjectCommands.of(objectLists, objectTrees));
      commands.addAll(FieldCommands.of(fieldReader, fieldWriter));
      commands.addAll(LifeCommands.of(lifeQueries, lifecycle.violations, tickStats));
      commands.addAll(ConfigCommands.of(config, tuning));
      commands.addAll(ReportCommands.of(bugReports, crashReports));
      commands.addAll(ScreenshotCommands.of(screenshots));
      commands.addAll(RecorderCommands.of(recorder));
      commands.replaceAll(recorder.ownWork()::noted);
      commands.addAll(hostCommands);
      console = new Console(commands);
    }
    return console;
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

  private void trackByImplication(String className) {
    rules.addImplied("track", className, Rules.Origin.API);
  }

  private void describeInStatus() {
    status.add("Catwalk", () -> Resources.version() + " on Java " + Runtime.version());
    status.add("Home", () -> host.home().root().toString());
    status.add("Engine", presets::describe);
    status.add(
        "Frames",
        () -> {
          FrameSource source = frames.source();
          return source == null
              ? "no source yet. Name one with: frame CLASS#METHOD"
              : frames.count() + " from " + source.name();
        });
    status.add("Config", config::status);
    status.add("Running", progress::describe);
    status.add("Rules", () -> String.valueOf(rules.all().size()));
    status.add("Objects", () -> registry.liveCount() + " tracked");
    status.add(
        "Log",
        () ->
            log.linesWritten()
                + " written, "
                + log.linesDropped()
                + " dropped, "
                + logControl.file());
  }
}
