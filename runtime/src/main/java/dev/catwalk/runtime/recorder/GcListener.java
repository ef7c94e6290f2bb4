package dev.catwalk.runtime.recorder;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.sun.management.GarbageCollectionNotificationInfo;
import com.sun.management.GarbageCollectorMXBean;
import com.sun.management.GcInfo;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import javax.management.ListenerNotFoundException;
import javax.management.Notification;
import javax.management.NotificationEmitter;
import javax.management.NotificationListener;
import javax.management.openmbean.CompositeData;
import org.jspecify.annotations.Nullable;

/**
 * Hears of pauses from the collectors' beans, which need no MBean server. Load this class only
 * where the jdk.management module exists.
 */
final class GcListener implements NotificationListener {
  private static final int KEPT = 2048;

  private final List<GarbageCollectorMXBean> collectors = new ArrayList<>();
  private final long[] counts;

  /** On the collectors' clock. */
  private final Recent<GcPause> pauses = new Recent<>(KEPT);

  /**
   * The nanoTime of that clock's zero, which no API gives. Each pause has ended by the time we hear
   * of it, so the least such difference is the best estimate.
   */
  private final AtomicLong zero = new AtomicLong(Long.MAX_VALUE);

  GcListener() {
    for (GarbageCollectorMXBean collector :
        ManagementFactory.getPlatformMXBeans(GarbageCollectorMXBean.class)) {
      // ZGC and Shenandoah have one bean for pauses, and one for cycles that run beside the game.
      if (!collector.getName().endsWith("Cycles")) {
        collectors.add(collector);
      }
    }
    counts = collectors.stream().mapToLong(GarbageCollectorMXBean::getCollectionCount).toArray();
  }

  void listen() {
    for (GarbageCollectorMXBean collector : collectors) {
      ((NotificationEmitter) collector).addNotificationListener(this, null, null);
    }
  }

  @Override
  public void handleNotification(Notification notification, @Nullable Object handback) {
    long now = System.nanoTime();
    if (notification.getUserData() instanceof CompositeData data) {
      GarbageCollectionNotificationInfo told = GarbageCollectionNotificationInfo.from(data);
      GcInfo info = told.getGcInfo();
      long end = MILLISECONDS.toNanos(info.getEndTime());
      zero.accumulateAndGet(now - end, Math::min);
      long start = MILLISECONDS.toNanos(info.getStartTime());
      pauses.add(new GcPause(told.getGcName(), told.getGcCause(), start, end));
    }
  }

  /**
   * The length of the longest pause that is new since the last call, or 0. The first notifications
   * come late, so this also improves the estimate of the clock.
   */
  synchronized long poll() {
    long longest = 0;
    for (int i = 0; i < counts.length; i++) {
      long count = collectors.get(i).getCollectionCount();
      long now = System.nanoTime();
      if (count != counts[i]) {
        counts[i] = count;
        GcInfo info = collectors.get(i).getLastGcInfo();
        if (info != null && info.getId() == count) {
          zero.accumulateAndGet(now - MILLISECONDS.toNanos(info.getEndTime()), Math::min);
          longest = Math.max(longest, MILLISECONDS.toNanos(info.getDuration()));
        }
      }
    }
    return longest;
  }

  List<GcPause> pauses() {
    List<GcPause> heard = pauses.all();
    long shift = zero.get();
    return heard.stream()
        .map(
            p ->
                new GcPause(p.collector(), p.cause(), p.startNanos() + shift, p.endNanos() + shift))
        .toList();
  }

  void close() {
    for (GarbageCollectorMXBean collector : collectors) {
      try {
        ((NotificationEmitter) collector).removeNotificationListener(this);
      } catch (ListenerNotFoundException e) {
        throw new IllegalStateException(e);
      }
    }
  }
}
