package dev.catwalk.runtime.object;

import dev.catwalk.api.ObjectFlag;
import dev.catwalk.api.Phase;
import dev.catwalk.runtime.member.Condition;
import dev.catwalk.runtime.member.Member;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one {@code track} rule says, or all the rules that cover a class. Empty means not given. */
public record Tracking(
    @Nullable Member name,
    List<Member> outers,
    List<Member> children,
    Map<ObjectFlag, Condition> flags,
    @Nullable Condition destroyed,
    Map<Phase, List<PhaseMethod>> phases,
    @Nullable Set<String> uncheckedKinds) {
  /** A rule without options. */
  public static final Tracking PLAIN =
      new Tracking(null, List.of(), List.of(), Map.of(), null, Map.of(), null);

  /** These options, and those of the weaker rule where these are silent. */
  Tracking over(Tracking weaker) {
    Map<ObjectFlag, Condition> allFlags = new EnumMap<>(ObjectFlag.class);
    allFlags.putAll(weaker.flags);
    allFlags.putAll(flags);
    Map<Phase, List<PhaseMethod>> allPhases = new EnumMap<>(Phase.class);
    allPhases.putAll(weaker.phases);
    allPhases.putAll(phases);
    return new Tracking(
        name == null ? weaker.name : name,
        outers.isEmpty() ? weaker.outers : outers,
        children.isEmpty() ? weaker.children : children,
        allFlags,
        destroyed == null ? weaker.destroyed : destroyed,
        allPhases,
        uncheckedKinds == null ? weaker.uncheckedKinds : uncheckedKinds);
  }
}
