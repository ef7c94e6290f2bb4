package dev.catwalk.runtime.leak;

import dev.catwalk.api.ObjectFlag;
import dev.catwalk.api.Phase;
import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.base.Progress;
import dev.catwalk.runtime.heap.Heap;
import dev.catwalk.runtime.heap.HeapWalk;
import dev.catwalk.runtime.heap.Root;
import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.object.Census;
import dev.catwalk.runtime.object.CensusTaker;
import dev.catwalk.runtime.object.Discovery;
import dev.catwalk.runtime.object.Registry;
import dev.catwalk.runtime.object.TrackedObject;
import dev.catwalk.runtime.object.Tracking;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.query.ObjectFilter;
import dev.catwalk.runtime.text.Escapes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The service behind {@code obj refs} and {@code obj leaks}. */
public final class Leaks {
  public static final Duration GRACE = Duration.ofSeconds(3);

  private static final int MAX_GROUPS = 50;
  private static final int WAIT_STEP_MILLIS = 100;
  private static final String INCOMPLETE = "Incomplete: the walk " + HeapWalk.OUT_OF_BUDGET;

  private final Registry registry;
  private final CensusTaker censusTaker;
  private final Discovery discovery;
  private final Heap heap;
  private final Layouts layouts;
  private final Weaver weaver;
  private final Progress progress;

  public Leaks(
      Registry registry,
      CensusTaker censusTaker,
      Discovery discovery,
      Heap heap,
      Layouts layouts,
      Weaver weaver,
      Progress progress) {
    this.registry = registry;
    this.censusTaker = censusTaker;
    this.discovery = discovery;
    this.heap = heap;
    this.layouts = layouts;
    this.weaver = weaver;
    this.progress = progress;
  }

  /**
   * The shortest chain to an OBJECT. {@code mayStopGame} allows a full collection of a large heap.
   */
  public Holders refs(String object, boolean mayStopGame) {
    Census census = censusTaker.take();
    int index = census.resolve(object);
    BitSet target = new BitSet();
    target.set(index);
    Search search = new Search(registry, census, target);
    try (HeapWalk walk = heap.open(search.classes(), search)) {
      int[] found = search.run(walk, discovery.roots(), mayStopGame);
      if (found.length == 0) {
        String gone =
            "Nothing held " + Escapes.oneLine(census.name(index)) + ". It has been collected.";
        return new Holders(null, List.of(walk.isComplete() ? gone : INCOMPLETE));
      }
      Chain chain = new Chains(walk, layouts, registry).to(found[0]);
      String doubt =
          "Or it is garbage. -gc tells which, with a full collection that stops the game.";
      boolean inDoubt = chain.origin() == Root.Origin.UNSEEN && !search.hasCollected();
      return new Holders(chain, inDoubt ? List.of(doubt) : List.of());
    }
  }

  /**
   * Looks twice, the grace period apart, since the time of a destruction is not kept.
   *
   * @param className a CLASS, or null for all
   * @param mayStopGame allows a full collection of a large heap
   */
  public LeakReport leaks(@Nullable String className, Duration grace, boolean mayStopGame) {
    Predicate<Class<?>> shown =
        className == null ? type -> true : ObjectFilter.classTest(className, weaver);
    Census before = censusTaker.take();
    requireRule(before, shown);
    BitSet suspects = new BitSet();
    before.indexes().filter(index -> isDestroyed(before, index)).forEach(suspects::set);
    Census census = suspects.isEmpty() || grace.isZero() ? before : censusAfter(grace);
    for (int index = suspects.nextSetBit(0); index >= 0; index = suspects.nextSetBit(index + 1)) {
      suspects.set(index, census.has(before.entry(index)) && isDestroyed(census, index));
    }
    int tooOld = (int) entries(census, shown).filter(entry -> isTooOld(census, entry)).count();
    if (suspects.isEmpty()) {
      return new LeakReport(0, List.of(), 0, 0, tooOld, census.gaps());
    }
    Search search = new Search(registry, census, suspects);
    try (HeapWalk walk = heap.open(search.classes(), search)) {
      Grouping grouping = new Grouping(walk, new Chains(walk, layouts, registry), shown);
      for (int number : search.run(walk, discovery.roots(), mayStopGame)) {
        grouping.add(number);
      }
      Predicate<Root.Origin> inDoubt =
          origin -> origin == Root.Origin.UNSEEN && !search.hasCollected();
      Predicate<Root.Origin> leaks = inDoubt.negate().and(origin -> origin != Root.Origin.SOFT);
      List<String> gaps = new ArrayList<>(census.gaps());
      if (!walk.isComplete()) {
        gaps.add(INCOMPLETE);
      }
      return new LeakReport(
          grouping.objectCount(leaks),
          grouping.largest(MAX_GROUPS, leaks),
          grouping.groupCount(leaks),
          grouping.objectCount(inDoubt),
          tooOld,
          gaps);
    }
  }

  private Census censusAfter(Duration grace) {
    try (Progress.Job job = progress.begin("Grace period, ms", grace.toMillis())) {
      for (long waited = 0; waited < grace.toMillis(); waited += WAIT_STEP_MILLIS) {
        job.report(waited);
        Thread.sleep(WAIT_STEP_MILLIS);
      }
    } catch (InterruptedException e) {
      throw Failures.cancelled(e);
    }
    return censusTaker.take();
  }

  /** "No leaks" would be a false comfort where nothing could ever count as destroyed. */
  private void requireRule(Census census, Predicate<Class<?>> shown) {
    boolean noneCanBe =
        entries(census, shown).findAny().isPresent()
            && entries(census, shown)
                .noneMatch(entry -> canBeDestroyed(entry) || isDestroyed(census, entry.index()));
    if (noneCanBe || !registry.classes().hasRules()) {
      throw new IllegalStateException(
          "No rule says when these objects are destroyed. First give: track CLASS destroy=METHOD, or: track CLASS destroyed=COND");
    }
  }

  private static Stream<TrackedObject> entries(Census census, Predicate<Class<?>> shown) {
    return census
        .indexes()
        .mapToObj(census::entry)
        .filter(entry -> shown.test(entry.type().type()));
  }

  private static boolean isDestroyed(Census census, int index) {
    return (census.flags(index) & ObjectFlag.BEGIN_DESTROYED.mask()) != 0;
  }

  private static boolean canBeDestroyed(TrackedObject entry) {
    Tracking tracking = entry.type().tracking();
    return tracking != null
        && (tracking.destroyed() != null || tracking.phases().containsKey(Phase.DESTROY));
  }

  private static boolean isTooOld(Census census, TrackedObject entry) {
    Tracking tracking = entry.type().tracking();
    return entry.is(TrackedObject.ADOPTED)
        && tracking != null
        && tracking.destroyed() == null
        && canBeDestroyed(entry)
        && !isDestroyed(census, entry.index());
  }
}
