package dev.catwalk.agent.api;

import dev.catwalk.agent.weave.ClassBytes;
import dev.catwalk.agent.weave.PerLoader;
import dev.catwalk.agent.weave.Scout;
import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.command.Arguments;
import dev.catwalk.runtime.probe.ClassNames;
import dev.catwalk.runtime.probe.TypeInfo;
import dev.catwalk.runtime.rule.Rules;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Gives the rules that a class's annotations stand for, before the class or a subclass is woven.
 */
public final class AnnotationScout implements Scout {
  private final PerLoader<Optional<Set<String>>> examined =
      new PerLoader<>(AnnotationScout::ifItHasTheApi);

  private final Set<String> traced = new HashSet<>();
  private final Map<String, Map<String, String>> tracked = new HashMap<>();
  private final Rules rules;
  private final Health health;

  public AnnotationScout(Rules rules, Health health) {
    this.rules = rules;
    this.health = health;
  }

  @Override
  public void meet(TypeInfo type, byte @Nullable [] bytes) {
    ClassLoader loader = type.loader();
    Set<String> done = loader == null ? null : examined.get(loader).orElse(null);
    if (done == null) {
      return;
    }
    List<String> lineage = new ArrayList<>(type.lineage());
    Collections.reverse(lineage);
    for (String name : lineage) {
      if (!ClassNames.isJdk(name) && !done.contains(name)) {
        boolean inHand = bytes != null && name.equals(type.name());
        examine(name, inHand ? bytes : ClassBytes.of(name, loader), lineage, done);
      }
    }
  }

  private static Optional<Set<String>> ifItHasTheApi(ClassLoader loader) {
    return ClassBytes.exist("dev.catwalk.api.Traced", loader)
        ? Optional.of(ConcurrentHashMap.newKeySet())
        : Optional.empty();
  }

  private void examine(
      String name, byte @Nullable [] file, List<String> lineage, Set<String> done) {
    if (file != null
        && new String(file, StandardCharsets.ISO_8859_1).contains(Annotations.PREFIX)) {
      try {
        addRules(name, new AnnotatedClass(file), lineage);
      } catch (IllegalArgumentException e) {
        health.report("An annotation in " + name, e);
      }
    }
    done.add(name);
  }

  private void addRules(String name, AnnotatedClass annotated, List<String> lineage) {
    Map<String, String> track = annotated.trackOptions();
    if (track != null && addsToTracking(name, track, lineage)) {
      rules.addImplied(
          "track",
          new Arguments(List.of(name), track, Set.of()).toString(),
          Rules.Origin.ANNOTATION);
    }
    String binding = annotated.binding();
    if (binding != null) {
      rules.addImplied("bind", binding, Rules.Origin.ANNOTATION);
    }
    annotated
        .traces()
        .forEach(
            (method, rule) -> {
              if (isNewlyTraced(name, method, lineage)) {
                rules.addImplied("trace", rule, Rules.Origin.ANNOTATION);
              }
            });
  }

  /** Takes out the options that a supertype's rule has already, such as an override's phase. */
  private synchronized boolean addsToTracking(
      String name, Map<String, String> options, List<String> lineage) {
    Map<String, String> inherited = new HashMap<>();
    boolean inheritsRule = false;
    for (String owner : lineage.subList(0, lineage.indexOf(name))) {
      inheritsRule |= tracked.containsKey(owner);
      inherited.putAll(tracked.getOrDefault(owner, Map.of()));
    }
    options.entrySet().removeAll(inherited.entrySet());
    tracked.put(name, options);
    return !inheritsRule || !options.isEmpty();
  }

  /** A supertype's rule covers an override already. */
  private synchronized boolean isNewlyTraced(String name, String method, List<String> lineage) {
    return lineage.stream().noneMatch(owner -> traced.contains(owner + "#" + method))
        && traced.add(name + "#" + method);
  }
}
