package dev.catwalk.jmx;

import java.util.concurrent.atomic.AtomicLong;
import javax.management.ListenerNotFoundException;
import javax.management.MBeanNotificationInfo;
import javax.management.Notification;
import javax.management.NotificationBroadcasterSupport;
import javax.management.NotificationEmitter;
import javax.management.NotificationFilter;
import javax.management.NotificationListener;
import org.jspecify.annotations.Nullable;

/** A class apart, since JConsole gives every emitter a Notifications node, even a silent one. */
final class NotifyingBean extends Bean implements NotificationEmitter {
  private final NotificationBroadcasterSupport listeners;
  private final AtomicLong sequence = new AtomicLong();
  private final String type;

  NotifyingBean(String description, String type, String about) {
    super(description);
    this.type = type;
    listeners =
        new NotificationBroadcasterSupport(
            new MBeanNotificationInfo(new String[] {type}, Notification.class.getName(), about));
  }

  /** Listeners run on the caller's thread, so it must be one of ours. */
  void send(String message) {
    listeners.sendNotification(new Notification(type, this, sequence.incrementAndGet(), message));
  }

  @Override
  public MBeanNotificationInfo[] getNotificationInfo() {
    return listeners.getNotificationInfo();
  }

  @Override
  public void addNotificationListener(
      NotificationListener listener,
      @Nullable NotificationFilter filter,
      @Nullable Object handback) {
    listeners.addNotificationListener(listener, filter, handback);
  }

  @Override
  public void removeNotificationListener(NotificationListener listener)
      throws ListenerNotFoundException {
    listeners.removeNotificationListener(listener);
  }

  @Override
  public void removeNotificationListener(
      NotificationListener listener, @Nullable NotificationFilter filter, @Nullable Object handback)
      throws ListenerNotFoundException {
    listeners.removeNotificationListener(listener, filter, handback);
  }
}
