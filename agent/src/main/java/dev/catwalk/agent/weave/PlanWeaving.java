package dev.catwalk.agent.weave;

import dev.catwalk.agent.bridge.CatwalkBridge1;
import dev.catwalk.runtime.probe.Dispatcher;
import dev.catwalk.runtime.probe.MethodInfo;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.probe.WeavePlan;
import dev.catwalk.runtime.probe.Weaving;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One plan's gate, and the record of where it has been woven. */
final class PlanWeaving implements Weaving {
  private final WeavePlan plan;
  private final Dispatcher dispatcher;
  private final Consumer<PlanWeaving> onClose;
  private final int gate = CatwalkBridge1.addGate();
  private final Set<String> ancestors = ConcurrentHashMap.newKeySet();
  private final Set<String> offered = ConcurrentHashMap.newKeySet();
  private final Map<String, Site> sites = new ConcurrentHashMap<>();
  private final Set<String> failures = ConcurrentHashMap.newKeySet();
  private boolean closed;

  record Site(int id, boolean readsArguments, String classKey, String label) {}

  PlanWeaving(WeavePlan plan, Dispatcher dispatcher, Consumer<PlanWeaving> onClose) {
    this.plan = plan;
    this.dispatcher = dispatcher;
    this.onClose = onClose;
  }

  WeavePlan plan() {
    return plan;
  }

  int gate() {
    return gate;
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
    Site site = sites.get(key);
    Probe probe = site == null ? plan.probeFor(type, method) : null;
    if (probe != null) {
      String label = MethodInfos.label(type.name(), method);
      site = new Site(dispatcher.addSite(probe, label), probe.readsArguments(), type.key(), label);
      sites.put(key, site);
    }
    return site;
  }

  void failed(ClassInLoader type, MethodInfo method, String reason) {
    sites.remove(keyOf(type, method));
    failed(MethodInfos.label(type.name(), method) + ": " + reason);
  }

  void failed(ClassInLoader type, String reason) {
    sites.values().removeIf(site -> site.classKey.equals(type.key()));
    failed(type.name() + ": " + reason);
  }

  void failed(String failure) {
    failures.add(failure);
  }

  Set<String> wovenClassKeys() {
    Set<String> keys = new HashSet<>();
    for (Site site : sites.values()) {
      keys.add(site.classKey);
    }
    return keys;
  }

  @Override
  public synchronized void setOpen(boolean open) {
    CatwalkBridge1.setGate(gate, open && !closed);
  }

  @Override
  public List<String> methods() {
    return sites.values().stream().map(Site::label).sorted().toList();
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
    for (Site site : sites.values()) {
      dispatcher.removeSite(site.id);
    }
  }

  private static String keyOf(ClassInLoader type, MethodInfo method) {
    return type.key() + "#" + method.name() + method.descriptor();
  }
}
