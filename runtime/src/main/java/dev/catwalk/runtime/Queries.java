package dev.catwalk.runtime;

import dev.catwalk.runtime.config.Tuning;
import dev.catwalk.runtime.field.FieldReader;
import dev.catwalk.runtime.field.FieldWriter;
import dev.catwalk.runtime.field.Subjects;
import dev.catwalk.runtime.leak.Leaks;
import dev.catwalk.runtime.lifecycle.LifeQueries;
import dev.catwalk.runtime.lifecycle.TickStats;
import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.object.CensusTaker;
import dev.catwalk.runtime.object.Registry;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.query.ObjectLists;
import dev.catwalk.runtime.query.ObjectTrees;
import dev.catwalk.runtime.report.BugReports;
import dev.catwalk.runtime.report.CrashReports;
import dev.catwalk.runtime.value.ValuePrinter;

/** Wires the services that only commands and MBeans call. */
public final class Queries {
  public final ObjectLists objectLists;
  public final ObjectTrees objectTrees;
  public final Leaks leaks;
  public final FieldReader fieldReader;
  public final FieldWriter fieldWriter;
  public final LifeQueries lifeQueries;
  public final TickStats tickStats;
  public final BugReports bugReports;

  final CrashReports crashReports;

  Queries(Catwalk catwalk) {
    Host host = catwalk.host;
    Weaver weaver = host.weaver();
    Registry registry = catwalk.registry;
    CensusTaker censusTaker = catwalk.censusTaker;
    Layouts layouts = catwalk.layouts;
    objectLists =
        new ObjectLists(
            registry,
            censusTaker,
            weaver,
            host.home(),
            catwalk.log,
            host.sizer(),
            catwalk.progress);
    objectTrees = new ObjectTrees(registry, censusTaker);
    leaks =
        new Leaks(
            registry,
            censusTaker,
            catwalk.discovery,
            catwalk.heap,
            layouts,
            weaver,
            catwalk.progress);
    lifeQueries = new LifeQueries(catwalk.lifecycle, censusTaker, weaver, catwalk.log);
    tickStats = new TickStats(registry, catwalk.frames);

    Subjects subjects = new Subjects(censusTaker, registry, weaver, layouts);
    ValuePrinter printer = ValuePrinter.brief(layouts, catwalk.relations::knownName);
    Tuning tuning = catwalk.configuration().tuning;
    fieldReader =
        new FieldReader(subjects, layouts, catwalk.members, printer, catwalk.gameThread, tuning);
    fieldWriter =
        new FieldWriter(
            subjects,
            layouts,
            catwalk.members,
            host.classFiles(),
            catwalk.configuration().converter,
            printer,
            catwalk.gameThread,
            tuning);

    bugReports =
        new BugReports(
            new BugReports.Sources(
                host.home(),
                catwalk.frames,
                catwalk.screenshots,
                catwalk.recorder,
                censusTaker,
                leaks,
                catwalk.lifecycle.violations,
                tuning,
                catwalk.logControl,
                () -> catwalk.console().execute("status")));
    crashReports = new CrashReports(bugReports, weaver, catwalk.log);
  }
}
