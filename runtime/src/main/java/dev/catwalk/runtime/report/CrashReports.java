package dev.catwalk.runtime.report;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.log.Log;
import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.Hook;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.probe.Weaving;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Writes a report as an exception goes to the game's own handler, which then runs as it would have.
 */
public final class CrashReports implements Probe {
  /** A Swing game may fail again in every frame. */
  private static final int MAX_REPORTS = 5;

  private final List<Weaving> weavings = new ArrayList<>();
  private final Set<String> reported = ConcurrentHashMap.newKeySet();
  private final BugReports reports;
  private final Weaver weaver;
  private final Log log;

  public CrashReports(BugReports reports, Weaver weaver, Log log) {
    this.reports = reports;
    this.weaver = weaver;
    this.log = log;
  }

  public synchronized String switchOn() {
    if (weavings.isEmpty()) {
      weaver.batch(
          () -> {
            hook("java.lang.Thread", "dispatchUncaughtException");
            // These catch an exception themselves, and pass it to the handler or to a dialog.
            hook("java.awt.EventDispatchThread", "processException");
            hook("com.sun.glass.ui.Application", "reportException");
            hook("com.jme3.app.LegacyApplication", "handleError");
          });
    }
    return "An uncaught exception now writes a report. To stop that: bugit oncrash off";
  }

  public synchronized String switchOff() {
    weaver.batch(() -> weavings.forEach(Weaving::close));
    weavings.clear();
    return "An uncaught exception writes no report.";
  }

  @Override
  public boolean readsArguments() {
    return true;
  }

  @Override
  public boolean enter(Call call, @Nullable Object self) {
    Object thrown = call.reference(0) instanceof Throwable ? call.reference(0) : call.reference(1);
    if (thrown instanceof Throwable failure && isNew(failure)) {
      try {
        log.say(Verbosity.DISPLAY, "The crash is reported in " + reports.writeCrash(failure));
      } catch (IllegalStateException e) {
        log.say(Verbosity.WARNING, "The crash could not be reported. " + e.getMessage());
      }
      log.flush();
    }
    return false;
  }

  private boolean isNew(Throwable failure) {
    String kind = failure.getClass().getName();
    return !kind.equals("java.lang.ThreadDeath")
        && reported.size() < MAX_REPORTS
        && reported.add(kind + Arrays.stream(failure.getStackTrace()).limit(3).toList());
  }

  private void hook(String className, String method) {
    weavings.add(weaver.weave(new Hook(className, method, "", type -> this)));
  }
}
