package dev.catwalk.agent.weave;

import dev.catwalk.runtime.probe.Dispatcher;
import dev.catwalk.runtime.probe.MethodInfo;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.probe.Site;
import dev.catwalk.runtime.probe.WeavePlan;
import dev.catwalk.runtime.probe.Weaving;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where one plan has been woven. */
final class PlanWeaving implements Weaving {
  private final WeavePlan plan;
  private final Dispatcher dispatcher;
  private final Consumer<PlanWeaving> onClose;

  private final Set<String> ancestors = ConcurrentHashMap.newKeySet();
  private final Set<String> offered = ConcurrentHashMap.newKeySet();
  private final Map<String, Woven> sites = new ConcurrentHashMap<>();
  private final Set<String> failures = ConcurrentHashMap.newKeySet();
  private boolean isOpen;
  private boolean closed;

  private record Woven(Site site, String classKey) {}

  PlanWeaving(WeavePlan plan, Dispatcher dispatcher, Consumer<PlanWeaving> onClose) {
    this.plan = plan;
    this.dispatcher = dispatcher;
    this.onClose = onClose;
  }

  WeavePlan plan() {
    return plan;
  }

  /** Notes a supertype that covered classes inherit from. Returns false if it is known. */
  boolean addAncestor(String className) {
    return ancestors.add(className);
  }

  boolean isAncestor(String className) {
    return plan.followsInheritance() && ancestors.contains(className);
  }

  /** Notes that the class has had its turn. Returns false if it had one before. */
  boolean offer(ClassInLoader type) {
    return offered.add(type.key());
  }

  /** A method keeps its site when its class is rewritten again, so running calls stay balanced. */
  @Nullable Site siteFor(ClassInLoader type, MethodInfo method) {
    String key = keyOf(type, method);
    Woven woven = sites.get(key);
    if (woven != null) {
      return woven.site;
    }
    Probe probe = plan.probeFor(type, method);
    return probe == null
        ? null
        : add(
            key,
            new Woven(
                dispatcher.addSite(probe, MethodInfos.label(type.name(), method)), type.key()));
  }

  void failed(ClassInLoader type, MethodInfo method, String reason) {
    remove(keyOf(type, method));
    failed(MethodInfos.label(type.name(), method) + ": " + reason);
  }

  void failed(ClassInLoader type, String reason) {
    for (Map.Entry<String, Woven> woven : sites.entrySet()) {
      if (woven.getValue().classKey.equals(type.key())) {
        remove(woven.getKey());
      }
    }
    failed(type.name() + ": " + reason);
  }

  void failed(String failure) {
    failures.add(failure);
  }

  Set<String> wovenClassKeys() {
    Set<String> keys = new HashSet<>();
    for (Woven woven : sites.values()) {
      keys.add(woven.classKey);
    }
    return keys;
  }

  @Override
  public synchronized void setOpen(boolean open) {
    if (isOpen != (open && !closed)) {
      isOpen = !isOpen;
      for (Woven woven : sites.values()) {
        woven.site.setOpen(isOpen);
      }
    }
  }

  @Override
  public List<String> methods() {
    return sites.values().stream().map(woven -> woven.site.method()).sorted().toList();
  }

  @Override
  public List<String> failures() {
    return failures.stream().sorted().toList();
  }

  @Override
  public void close() {
    synchronized (this) {
      if (closed) {
        return;
      }
      closed = true;
      setOpen(false);
    }
    onClose.accept(this);
    for (Woven woven : sites.values()) {
      woven.site.remove();
    }
  }

  private synchronized Site add(String key, Woven woven) {
    Woven known = sites.putIfAbsent(key, woven);
    Site site = known == null ? woven.site : known.site;
    site.setOpen(isOpen);
    return site;
  }

  private void remove(String key) {
    Woven woven = sites.remove(key);
    if (woven != null) {
      woven.site.remove();
    }
  }

  private static String keyOf(ClassInLoader type, MethodInfo method) {
    return type.key() + "#" + method.name() + method.descriptor();
  }
}
