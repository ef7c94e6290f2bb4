package dev.catwalk.runtime.screenshot;

import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.command.Arguments;
import dev.catwalk.runtime.command.Usage;
import dev.catwalk.runtime.frame.Frames;
import dev.catwalk.runtime.member.Member;
import dev.catwalk.runtime.member.Members;
import dev.catwalk.runtime.probe.MethodInfo;
import dev.catwalk.runtime.probe.MethodPattern;
import dev.catwalk.runtime.probe.MethodPlan;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.probe.Weaving;
import dev.catwalk.runtime.rule.Matches;
import dev.catwalk.runtime.rule.Rule;
import dev.catwalk.runtime.rule.RuleKind;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The {@code frame} rule, which names the method that ends a frame. */
public final class FrameRules implements RuleKind {
  private final Weaver weaver;
  private final Cells cells;
  private final Members members;
  private final Frames frames;
  private final Screenshots screenshots;
  private final Consumer<Object> roots;

  /** On the game's thread, {@code roots} is handed the method's {@code this} when it changes. */
  public FrameRules(
      Weaver weaver,
      Cells cells,
      Members members,
      Frames frames,
      Screenshots screenshots,
      Consumer<Object> roots) {
    this.weaver = weaver;
    this.cells = cells;
    this.members = members;
    this.frames = frames;
    this.screenshots = screenshots;
    this.roots = roots;
  }

  @Override
  public Usage usage() {
    return new Usage(
        "frame",
        "CLASS#METHOD [image=MEMBER]",
        "Name the method that ends a frame, and the image that screenshots show.",
        "frame Server#tick",
        "frame Renderer#draw image=backBuffer");
  }

  @Override
  public Supplier<Rule> prepare(Arguments arguments) {
    MethodPattern pattern = MethodPattern.parse(arguments.value(0));
    List<Class<?>> named = Matches.check(pattern, weaver);
    String imageText = arguments.option("image");
    Member image = imageText == null ? null : members.parse(imageText);
    if (image != null && pattern.owner().isExact() && !named.isEmpty()) {
      members.check(image, pattern.owner().covered(weaver.loadedClasses()));
    }
    return () ->
        weave(pattern, image, new FrameMethod(arguments.value(0), image, cells, frames, roots));
  }

  private Rule weave(MethodPattern pattern, @Nullable Member image, FrameMethod probe) {
    Weaving weaving =
        weaver.weave(new MethodPlan(pattern, cells, (type, method) -> fit(probe, method, image)));
    probe.serve(screenshots);
    return new Rule() {
      @Override
      public String describe() {
        return Matches.describe(weaving, pattern.owner(), weaver);
      }

      @Override
      public void close() {
        weaving.close();
        probe.close();
      }
    };
  }

  private static Probe fit(FrameMethod probe, MethodInfo method, @Nullable Member image) {
    if (image != null && method.isStatic()) {
      throw new IllegalArgumentException(
          "image= is read from the method's object, and a static method has none.");
    }
    probe.woven();
    return probe;
  }
}
