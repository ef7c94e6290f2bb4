package dev.catwalk.agent.weave;

import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.probe.ClassNames;
import dev.catwalk.runtime.probe.Dispatcher;
import dev.catwalk.runtime.probe.Hook;
import dev.catwalk.runtime.probe.MethodInfo;
import dev.catwalk.runtime.probe.WeavePlan;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.probe.Weaving;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

/** Keeps the loaded classes in step with the plans in force. */
public final class InstrumentationWeaver implements Weaver, AutoCloseable {
  /** The game stands still while the JVM swaps classes, for about a millisecond each. */
  private static final int MAX_CLASSES_PER_PLAN = 2000;

  private final List<PlanWeaving> weavings = new CopyOnWriteArrayList<>();
  private final Namespaces namespaces = new Namespaces();
  private final Disturbances disturbances = new Disturbances();
  private final Instrumentation instrumentation;
  private final Dispatcher dispatcher;
  private final CatchUp catchUp;
  private final WeavingTransformer transformer;

  private final List<PlanWeaving> unmatched = new ArrayList<>();
  private final Set<Class<?>> stale = new LinkedHashSet<>();
  private final Queue<Runnable> afterBatch = new ArrayDeque<>();
  private int batchDepth;
  private volatile boolean closed;

  public InstrumentationWeaver(
      Instrumentation instrumentation, Dispatcher dispatcher, Workers workers, Health health) {
    this.instrumentation = instrumentation;
    this.dispatcher = dispatcher;
    this.catchUp = new CatchUp(workers, this::weaveMissed);
    this.transformer = new WeavingTransformer(weavings, namespaces, catchUp, health);
    instrumentation.addTransformer(transformer, true);
  }

  /**
   * The scouts meet the loaded classes now, and each later one as it loads. In the latter case the
   * weaver takes no lock and shows no loaded class, as either could deadlock with the class loader.
   */
  public void addScouts(List<Scout> scouts) {
    transformer.add(scouts);
    for (ClassInLoader type : loadedTypes()) {
      if (!ClassNames.isJdk(type.name())) {
        scouts.forEach(scout -> scout.meet(type, null));
      }
    }
  }

  @Override
  public Weaving weave(WeavePlan plan) {
    if (closed) {
      throw new IllegalStateException("Catwalk has been detached.");
    }
    PlanWeaving weaving = new PlanWeaving(plan, dispatcher, this::unweave);
    weaving.setOpen(true);
    if (transformer.isScouting()) {
      weavings.add(weaving);
    } else {
      weaveLoaded(weaving);
    }
    // Another thread may have been defining a class that the transformer had already let through.
    catchUp.soon();
    return weaving;
  }

  private synchronized void weaveLoaded(PlanWeaving weaving) {
    weavings.add(weaving);
    if (batchDepth > 0 && weaving.plan().isNarrow()) {
      // One look at the loaded classes, as the batch ends, does for all of these.
      unmatched.add(weaving);
      return;
    }
    List<Class<?>> classes = awaiting(weaving, loadedTypes());
    if (classes.size() > MAX_CLASSES_PER_PLAN) {
      weaving.close();
      throw new IllegalArgumentException(
          "That would rewrite more than "
              + MAX_CLASSES_PER_PLAN
              + " loaded classes and freeze the game. Narrow the pattern to a package or a class.");
    }
    stale.addAll(classes);
    retransformStale();
  }

  @Override
  public void batch(Runnable changes) {
    if (transformer.isScouting()) {
      changes.run();
    } else {
      lockedBatch(changes);
    }
  }

  private synchronized void lockedBatch(Runnable changes) {
    batchDepth++;
    try {
      changes.run();
    } finally {
      batchDepth--;
      if (batchDepth == 0 && !unmatched.isEmpty()) {
        match(unmatched);
        unmatched.clear();
      }
      retransformStale();
      while (batchDepth == 0 && !afterBatch.isEmpty()) {
        afterBatch.remove().run();
      }
    }
  }

  @Override
  public void afterBatch(Runnable task) {
    lockedBatch(() -> afterBatch.add(task));
  }

  @Override
  public boolean disturbed(long fromNanos, long toNanos) {
    return disturbances.overlap(fromNanos, toNanos);
  }

  @Override
  public List<Class<?>> loadedClasses() {
    List<Class<?>> classes = new ArrayList<>();
    if (transformer.isScouting()) {
      return classes;
    }
    ClassLoader ours = getClass().getClassLoader();
    for (Class<?> type : instrumentation.getAllLoadedClasses()) {
      if (!type.isArray() && !type.isPrimitive() && !ours.equals(type.getClassLoader())) {
        classes.add(type);
      }
    }
    return classes;
  }

  @Override
  public synchronized void close() {
    closed = true;
    batch(() -> weavings.forEach(PlanWeaving::close));
    instrumentation.removeTransformer(transformer);
  }

  private synchronized void unweave(PlanWeaving weaving) {
    weavings.remove(weaving);
    unmatched.remove(weaving);
    Set<String> woven = weaving.wovenClassKeys();
    for (Class<?> type : woven.isEmpty() ? List.<Class<?>>of() : loadedClasses()) {
      if (woven.contains(new ClassInLoader(namespaces, type).key())) {
        stale.add(type);
      }
    }
    retransformStale();
  }

  private List<ClassInLoader> loadedTypes() {
    List<ClassInLoader> types = new ArrayList<>();
    for (Class<?> type : loadedClasses()) {
      if (!type.isHidden()) {
        types.add(new ClassInLoader(namespaces, type));
      }
    }
    return types;
  }

  private synchronized void weaveMissed() {
    match(weavings);
    retransformStale();
  }

  private void match(List<PlanWeaving> some) {
    List<ClassInLoader> loaded = loadedTypes();
    for (PlanWeaving weaving : some) {
      stale.addAll(awaiting(weaving, loaded));
    }
  }

  /** The classes that have a method for the plan and have not had their turn. */
  private List<Class<?>> awaiting(PlanWeaving weaving, List<ClassInLoader> loaded) {
    WeavePlan plan = weaving.plan();
    Set<Class<?>> candidates = new LinkedHashSet<>();
    for (ClassInLoader info : loaded) {
      Class<?> type = info.loadedClass();
      if (plan.covers(info)) {
        if (ClassNames.isInJavaBase(type) && !(plan instanceof Hook)) {
          weaving.failed("Classes of java.base are left alone, because Catwalk runs on them.");
        } else if (plan.followsInheritance()) {
          for (Class<?> supertype : ClassNames.lineage(type)) {
            weaving.addAncestor(supertype.getName());
            candidates.add(supertype);
          }
        } else {
          candidates.add(type);
        }
      } else if (weaving.isAncestor(type.getName())) {
        candidates.add(type);
      }
    }
    List<Class<?>> awaiting = new ArrayList<>();
    for (Class<?> type : candidates) {
      if (awaiting.size() <= MAX_CLASSES_PER_PLAN
          && (plan instanceof Hook || !ClassNames.isInJavaBase(type))
          && instrumentation.isModifiableClass(type)
          && weaving.offer(new ClassInLoader(namespaces, type))
          && (plan instanceof Hook || mayHaveWantedMethod(type, plan))) {
        awaiting.add(type);
      }
    }
    return awaiting;
  }

  private static boolean mayHaveWantedMethod(Class<?> type, WeavePlan plan) {
    if (plan.wants(MethodInfo.INITIALISER)
        || (plan.wants(MethodInfo.CONSTRUCTOR) && !type.isInterface())) {
      return true;
    }
    try {
      for (Method method : type.getDeclaredMethods()) {
        if (plan.wants(method.getName())
            && ClassRewriter.isWeavable(method.getModifiers(), method.getName())) {
          return true;
        }
      }
      return false;
    } catch (LinkageError missingOptionalType) {
      return true;
    }
  }

  private void retransformStale() {
    if (batchDepth == 0 && !stale.isEmpty()) {
      List<Class<?>> classes = List.copyOf(stale);
      stale.clear();
      disturbances.during(() -> retransform(classes));
    }
  }

  /** One bad class cancels a whole batch, so a failed batch is halved until that class is alone. */
  private void retransform(List<Class<?>> classes) {
    try {
      instrumentation.retransformClasses(classes.toArray(new Class<?>[0]));
    } catch (UnmodifiableClassException | RuntimeException | LinkageError | InternalError e) {
      int half = classes.size() / 2;
      if (half > 0) {
        retransform(classes.subList(0, half));
        retransform(classes.subList(half, classes.size()));
        return;
      }
      ClassInLoader type = new ClassInLoader(namespaces, classes.get(0));
      for (PlanWeaving weaving : weavings) {
        if (weaving.plan().covers(type) || weaving.isAncestor(type.name())) {
          weaving.failed(type, "the JVM refused the change: " + e);
        }
      }
    }
  }
}
