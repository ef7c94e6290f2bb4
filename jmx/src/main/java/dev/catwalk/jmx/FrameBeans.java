package dev.catwalk.jmx;

import dev.catwalk.runtime.frame.Frames;
import dev.catwalk.runtime.recorder.FrameStats;
import dev.catwalk.runtime.recorder.Recorder;

/** The Frames MBean. */
final class FrameBeans {
  private static final String LATELY = ", over the last " + FrameStats.SECONDS + " seconds.";

  private FrameBeans() {}

  static Bean frames(Frames frames, Recorder recorder) {
    NotifyingBean bean =
        new NotifyingBean(
            "Frame times and hitches.",
            "catwalk.hitch",
            "A frame was over the threshold. The message names the likely cause.");
    recorder.onHitch(hitch -> bean.send(hitch.summary()));
    return bean.attribute("FrameCount", long.class, "Frames so far.", frames::count)
        .attribute(
            "FramesPerSecond",
            double.class,
            "The rate" + LATELY,
            () -> recorder.stats().perSecond())
        .attribute(
            "FrameMillisP50",
            double.class,
            "The median frame" + LATELY,
            () -> recorder.stats().p50())
        .attribute(
            "FrameMillisP95",
            double.class,
            "The 95th percentile" + LATELY,
            () -> recorder.stats().p95())
        .attribute(
            "FrameMillisP99",
            double.class,
            "The 99th percentile" + LATELY,
            () -> recorder.stats().p99())
        .attribute(
            "FrameMillisMax",
            double.class,
            "The longest frame" + LATELY,
            () -> recorder.stats().max())
        .attribute("Hitches", long.class, "Hitches while DumpHitches was on.", recorder::hitchCount)
        .attribute(
            "HitchThresholdMillis",
            int.class,
            "A longer frame is a hitch. Setting it turns DumpHitches on.",
            recorder::thresholdMillis,
            millis -> recorder.watch(millis.toString()))
        .attribute(
            "DumpHitches",
            boolean.class,
            "Whether hitches are counted, logged, saved and announced.",
            recorder::isWatching,
            on -> setWatching(recorder, on))
        .operation(
            "saveTimeline",
            String.class,
            "Save the last seconds as a trace for Perfetto, and show its path.",
            given -> recorder.saveTimeline().toString());
  }

  private static void setWatching(Recorder recorder, Object value) {
    if (!(value instanceof Boolean on)) {
      throw new IllegalArgumentException("DumpHitches takes true or false.");
    }
    if (on) {
      recorder.watch(Integer.toString(recorder.thresholdMillis()));
    } else {
      recorder.stopWatching();
    }
  }
}
