package dev.catwalk.runtime;

import dev.catwalk.runtime.frame.SyncRules;
import dev.catwalk.runtime.object.Housekeeper;
import dev.catwalk.runtime.object.ObjectSelector;
import dev.catwalk.runtime.rule.RuleKind;
import dev.catwalk.runtime.screenshot.FrameRules;
import dev.catwalk.runtime.trace.TraceRules;
import dev.catwalk.runtime.track.TrackRules;

/** Wires each kind of rule at its first use. Ini lines are applied in the order of the kinds. */
final class RuleKinds {
  private final Catwalk catwalk;
  private final Host host;

  private RuleKinds(Catwalk catwalk) {
    this.catwalk = catwalk;
    this.host = catwalk.host;
  }

  static void addTo(Catwalk catwalk) {
    RuleKinds kinds = new RuleKinds(catwalk);
    catwalk.rules.addKind("track", kinds::track);
    catwalk.rules.addKind("trace", kinds::trace);
    catwalk.rules.addKind("frame", kinds::frame);
    catwalk.rules.addKind("bind", () -> catwalk.configuration().bindRules);
    catwalk.rules.addKind("sync", kinds::sync);
  }

  private RuleKind track() {
    return new TrackRules(
        host.weaver(),
        host.cells(),
        catwalk.members,
        catwalk.registry,
        catwalk.discovery,
        new Housekeeper(catwalk.registry, host.workers(), catwalk.log),
        catwalk.lifecycle);
  }

  private RuleKind trace() {
    return new TraceRules(
        host.weaver(),
        host.cells(),
        catwalk.log,
        catwalk.snapshots,
        catwalk.members,
        host.classFiles(),
        new ObjectSelector(catwalk.registry, catwalk.relations, catwalk.censusTaker));
  }

  private RuleKind frame() {
    return new FrameRules(
        host.weaver(),
        host.cells(),
        catwalk.members,
        catwalk.frames,
        catwalk.screenshots,
        catwalk.discovery::addRoot);
  }

  private RuleKind sync() {
    return new SyncRules(host.weaver(), host.cells(), catwalk.gameThread);
  }
}
