package dev.catwalk.runtime.report;

import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.base.Home;
import dev.catwalk.runtime.base.NewFiles;
import dev.catwalk.runtime.config.Tuning;
import dev.catwalk.runtime.frame.FrameTime;
import dev.catwalk.runtime.frame.Frames;
import dev.catwalk.runtime.leak.Leaks;
import dev.catwalk.runtime.lifecycle.Violations;
import dev.catwalk.runtime.log.LogControl;
import dev.catwalk.runtime.log.Stacks;
import dev.catwalk.runtime.object.Census;
import dev.catwalk.runtime.object.CensusTaker;
import dev.catwalk.runtime.recorder.Hitch;
import dev.catwalk.runtime.recorder.Recorder;
import dev.catwalk.runtime.screenshot.Screenshots;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gathers a report. A part that cannot be had says why, and the rest is still written. */
public final class BugReports {
  private static final int LOG_LINES = 500;

  private final Sources sources;

  /** The services whose answers a report holds. */
  public record Sources(
      Home home,
      Frames frames,
      Screenshots screenshots,
      Recorder recorder,
      CensusTaker censusTaker,
      Leaks leaks,
      Violations violations,
      Tuning tuning,
      LogControl log,
      Supplier<String> status) {}

  public BugReports(Sources sources) {
    this.sources = sources;
  }

  public Path write(String note) {
    return write(note, "");
  }

  /** On the thread that has failed. The search for leaks would keep it waiting too long. */
  Path writeCrash(Throwable failure) {
    List<String> stack = Stacks.of(failure);
    return write("Crash in thread " + Thread.currentThread().getName(), String.join("\n  ", stack));
  }

  private Path write(String note, String crash) {
    Map<String, String> texts = new LinkedHashMap<>();
    texts.put("note", note);
    texts.put("crash", crash);
    texts.put("time", Instant.now().truncatedTo(ChronoUnit.SECONDS).toString());
    // What shows the moment comes first, before the slower parts can disturb it.
    List<FrameTime> frames = sources.recorder.frames();
    texts.put(
        "hitches",
        sources.recorder.hitches().stream().map(Hitch::summary).collect(Collectors.joining("\n")));
    texts.put("log", orWhyNot(() -> String.join("\n", sources.log.tail(LOG_LINES, null))));
    Path picture = picture(texts);
    Census census = sources.censusTaker.take();
    List<String> notes = new ArrayList<>(census.gaps());
    long missing = census.indexes().count() - ReportPage.MAX_OBJECTS;
    if (missing > 0) {
      notes.add(missing + " more objects are left out. For all of them: obj dumpall");
    }
    texts.put("objectNotes", String.join("\n", notes));
    texts.put("violations", sources.violations.describe());
    List<String> changed = sources.tuning.changedValues();
    texts.put("config", changed.isEmpty() ? "None." : String.join("\n", changed));
    texts.put("status", sources.status.get());
    texts.put(
        "leaks",
        crash.isEmpty()
            ? orWhyNot(() -> sources.leaks.leaks(null, Leaks.GRACE, false).text())
            : "Not searched for after a crash.");
    Findings findings =
        new Findings(texts, picture, frames, sources.recorder.thresholdMillis(), census);
    return NewFiles.write(
        sources.home.reports(),
        number -> String.format(Locale.ROOT, "BugIt%05d.html", number),
        out -> ReportPage.write(findings, out));
  }

  private @Nullable Path picture(Map<String, String> texts) {
    try {
      if (sources.frames.thread() == Thread.currentThread()) {
        throw new IllegalStateException("The thread that draws the game is the one that failed.");
      }
      return sources.screenshots.take(null, 1).get(0);
    } catch (IllegalStateException e) {
      texts.put("noPicture", Failures.explain(e));
      return null;
    }
  }

  private static String orWhyNot(Supplier<String> part) {
    try {
      return part.get();
    } catch (IllegalArgumentException | IllegalStateException e) {
      return Failures.explain(e);
    }
  }
}
