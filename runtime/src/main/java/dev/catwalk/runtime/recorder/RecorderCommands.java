package dev.catwalk.runtime.recorder;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.catwalk.runtime.command.Command;
import dev.catwalk.runtime.command.Usage;
import dev.catwalk.runtime.frame.FrameSource;
import dev.catwalk.runtime.text.Escapes;
import dev.catwalk.runtime.text.Plural;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The console's commands on frames. */
public final class RecorderCommands {
  private static final int HITCHES_LISTED = 20;
  private static final String NO_FRAMES =
      "No frames yet. If Catwalk knows no toolkit of this game, use: frame CLASS#METHOD";

  private RecorderCommands() {}

  public static List<Command> of(Recorder recorder) {
    return List.of(
        new Command(
            new Usage("stat unit", "", "Show the frame rate and the percentiles of frame time."),
            arguments -> unit(recorder)),
        new Command(
            new Usage(
                "stat dumphitches",
                "[MS|off]",
                "Log and save each frame over MS (60 at first) with its cause, and list those so far.",
                "stat dumphitches",
                "stat dumphitches 40",
                "stat dumphitches off"),
            arguments -> dumpHitches(recorder, arguments.optionalValue(0))),
        new Command(
            new Usage(
                "timeline save",
                "",
                "Save the last seconds as a trace for Perfetto, and answer with its path."),
            arguments -> recorder.saveTimeline().toString()));
  }

  private static String unit(Recorder recorder) {
    FrameSource source = recorder.source().source();
    long count = recorder.source().count();
    if (source == null && count == 0) {
      return NO_FRAMES;
    }
    FrameStats stats = recorder.stats();
    long now = System.nanoTime();
    LongSummaryStatistics pauses =
        recorder.pauses().stream()
            .filter(pause -> NANOSECONDS.toSeconds(now - pause.endNanos()) < FrameStats.SECONDS)
            .mapToLong(pause -> NANOSECONDS.toMillis(pause.endNanos() - pause.startNanos()))
            .summaryStatistics();
    return String.format(
        Locale.ROOT,
        """
        Rate:    %.1f frames a second, over the last %d s
        Frame:   mean %.1f ms, median %.1f, 95%% %.1f, 99%% %.1f, longest %.1f
        GC:      %s
        Total:   %s from %s
        Hitches: %d%s\
        """,
        stats.perSecond(),
        FrameStats.SECONDS,
        stats.mean(),
        stats.p50(),
        stats.p95(),
        stats.p99(),
        stats.max(),
        recorder.hearsPauses()
            ? Plural.of(pauses.getCount(), "pause") + ", " + pauses.getSum() + " ms in all"
            : "not recorded: that takes a first frame and the jdk.management module",
        Plural.of(count, "frame"),
        source == null ? "a source that has gone" : source.name(),
        recorder.hitchCount(),
        recorder.isWatching()
            ? " over " + recorder.thresholdMillis() + " ms"
            : ", not watched for. Start with: stat dumphitches");
  }

  private static String dumpHitches(Recorder recorder, @Nullable String value) {
    StringJoiner answer = new StringJoiner("\n");
    if ("off".equalsIgnoreCase(value)) {
      recorder.stopWatching();
      answer.add("Not watching for hitches.");
    } else {
      recorder.watch(value == null ? Integer.toString(recorder.thresholdMillis()) : value);
      answer.add(
          "Watching for frames over "
              + recorder.thresholdMillis()
              + " ms. Each goes to LogHitch, and stat dumphitches lists them.");
      if (recorder.source().source() == null) {
        answer.add(NO_FRAMES);
      }
    }
    List<Hitch> all = recorder.hitches();
    List<Hitch> listed = all.subList(Math.max(0, all.size() - HITCHES_LISTED), all.size());
    answer.add(Plural.of(recorder.hitchCount(), "hitch") + " so far.");
    for (Hitch hitch : listed) {
      answer.add(Escapes.oneLine(hitch.summary()));
      if (hitch.file() != null) {
        answer.add("  " + hitch.file());
      }
    }
    return answer.toString();
  }
}
