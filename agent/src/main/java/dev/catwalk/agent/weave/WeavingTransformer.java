package dev.catwalk.agent.weave;

import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.base.Privileged;
import dev.catwalk.runtime.probe.ClassNames;
import dev.catwalk.runtime.probe.Hook;
import dev.catwalk.runtime.probe.MethodInfo;
import dev.catwalk.runtime.probe.WeavePlan;
import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Offers each class to the plans in force as the JVM loads or retransforms it, on any thread. */
final class WeavingTransformer implements ClassFileTransformer {
  private final Module javaBase = Object.class.getModule();
  private final Module ours = getClass().getModule();
  private final List<PlanWeaving> weavings;
  private final Namespaces namespaces;
  private final CatchUp catchUp;
  private final Health health;
  private final List<Scout> scouts = new CopyOnWriteArrayList<>();
  private final Set<Thread> scouting = ConcurrentHashMap.newKeySet();

  WeavingTransformer(
      List<PlanWeaving> weavings, Namespaces namespaces, CatchUp catchUp, Health health) {
    this.weavings = weavings;
    this.namespaces = namespaces;
    this.catchUp = catchUp;
    this.health = health;
  }

  void add(List<Scout> more) {
    scouts.addAll(more);
  }

  /** Whether a scout is running on this thread, in the middle of loading a class. */
  boolean isScouting() {
    return scouting.contains(Thread.currentThread());
  }

  @Override
  public byte @Nullable [] transform(
      Module module,
      @Nullable ClassLoader loader,
      @Nullable String internalName,
      @Nullable Class<?> loaded,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    // We run on java.base: to touch a class of it while it loads could be circular.
    boolean inJavaBase = javaBase.equals(module);
    if ((inJavaBase && loaded == null) || ours.equals(module) || internalName == null) {
      return null;
    }
    ClassInLoader type =
        new ClassInLoader(namespaces, internalName.replace('/', '.'), loader, loaded, bytes);
    return Privileged.isNeeded()
        ? Privileged.get(() -> offer(type, loaded, bytes, inJavaBase))
        : offer(type, loaded, bytes, inJavaBase);
  }

  private byte @Nullable [] offer(
      ClassInLoader type, @Nullable Class<?> loaded, byte[] bytes, boolean inJavaBase) {
    List<PlanWeaving> interested = new ArrayList<>(0);
    try {
      if (loaded == null && !ClassNames.isJdk(type.name())) {
        scout(type, bytes);
      }
      for (PlanWeaving weaving : weavings) {
        boolean covered = weaving.plan().covers(type);
        boolean isAllowed = !inJavaBase || weaving.plan() instanceof Hook;
        if (isAllowed && (covered || weaving.isAncestor(type.name()))) {
          weaving.offer(type);
          interested.add(weaving);
        }
        if (covered && loaded == null && inheritsNewMethods(type, weaving)) {
          catchUp.now();
        }
      }
      if (type.needsSecondLook()) {
        catchUp.soon();
      }
      return interested.isEmpty() ? null : ClassRewriter.rewrite(bytes, type, interested);
    } catch (Throwable failure) {
      for (PlanWeaving weaving : interested) {
        weaving.failed(type, Failures.explain(failure));
      }
      health.report("Left a class as it was", failure);
      return null;
    }
  }

  private void scout(ClassInLoader type, byte[] bytes) {
    scouting.add(Thread.currentThread());
    try {
      for (Scout scout : scouts) {
        scout.meet(type, bytes);
      }
    } finally {
      scouting.remove(Thread.currentThread());
    }
  }

  /** Whether a supertype, which may be loaded already, has just become part of the plan. */
  private static boolean inheritsNewMethods(ClassInLoader type, PlanWeaving weaving) {
    WeavePlan plan = weaving.plan();
    boolean found = false;
    for (String name : plan.followsInheritance() ? type.lineage() : List.<String>of()) {
      if (!name.equals(type.name())
          && weaving.addAncestor(name)
          && !ClassBytes.isInJavaBase(name)
          && !plan.covers(type.supertype(name))) {
        ClassNode supertype = ClassFileReader.read(name, type.loader());
        found |= supertype.name == null;
        for (MethodNode method : supertype.methods) {
          found |=
              plan.wants(method.name)
                  && !method.name.equals(MethodInfo.CONSTRUCTOR)
                  && ClassRewriter.isWeavable(method.access, method.name);
        }
      }
    }
    return found;
  }
}
