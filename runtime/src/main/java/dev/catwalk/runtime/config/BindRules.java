package dev.catwalk.runtime.config;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.command.Arguments;
import dev.catwalk.runtime.command.Usage;
import dev.catwalk.runtime.member.Members;
import dev.catwalk.runtime.probe.Weaving;
import dev.catwalk.runtime.rule.Matches;
import dev.catwalk.runtime.rule.Rule;
import dev.catwalk.runtime.rule.RuleKind;
import dev.catwalk.runtime.text.Plural;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Makes {@code bind} rules. */
public final class BindRules implements RuleKind {
  /** Long enough for a class that is being woven to have been defined. */
  private static final long CATCH_UP_DELAY_MILLIS = 20;

  private final AtomicBoolean catchUpPending = new AtomicBoolean();
  private final Config config;
  private final Config.Services services;
  private final Members members;
  private final Consumer<String> tracker;

  /** The tracker gives a {@code track} rule for a CLASS, since only tracked objects have names. */
  public BindRules(
      Config config, Config.Services services, Members members, Consumer<String> tracker) {
    this.config = config;
    this.services = services;
    this.members = members;
    this.tracker = tracker;
  }

  @Override
  public Usage usage() {
    return new Usage(
        "bind",
        "CLASS [file=Game] [fields=A,B] [global=C,D] [perobject]",
        "Load fields from the ini files, and keep them up to date. Without names, it takes the class's own plain fields.",
        "bind Enemy fields=speed,health",
        "bind Connection file=Net global=host");
  }

  @Override
  public Supplier<Rule> prepare(Arguments arguments) {
    Binding binding = Binding.parse(arguments);
    List<Class<?>> loaded = services.weaver().loadedClasses();
    if (!binding.pattern().named(loaded).isEmpty()) {
      List<Class<?>> covered = binding.pattern().covered(loaded);
      for (String name : binding.namedFields()) {
        members.check(members.parse(name), covered);
        covered.stream()
            .map(type -> services.layouts().find(type, name))
            .filter(Objects::nonNull)
            .findFirst()
            .ifPresent(config.properties::check);
      }
    }
    return () -> new BindRule(binding);
  }

  /** Finds classes whose static fields no initialiser will bring to notice, and older objects. */
  private void catchUpSoon() {
    if (!catchUpPending.getAndSet(true)) {
      services
          .workers()
          .start(
              "config",
              () -> {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(CATCH_UP_DELAY_MILLIS));
                catchUpPending.set(false);
                try {
                  config.catchUp();
                } catch (IllegalStateException e) {
                  config.say(
                      Verbosity.WARNING,
                      "Older objects do not have their values yet. Try: config reload. "
                          + e.getMessage());
                }
              });
    }
  }

  private final class BindRule implements Rule {
    private final Binding binding;
    private final Weaving weaving;

    BindRule(Binding binding) {
      this.binding = binding;
      if (binding.perObject()) {
        tracker.accept(binding.pattern().toString());
      }
      config.setBound(binding, true);
      try {
        weaving =
            services
                .weaver()
                .weave(
                    new BindPlan(
                        binding.pattern(), config, services.cells(), BindRules.this::catchUpSoon));
      } catch (IllegalArgumentException tooMany) {
        config.setBound(binding, false);
        throw tooMany;
      }
    }

    @Override
    public String answer() {
      config.catchUp();
      return describe();
    }

    @Override
    public String describe() {
      Model model = config.model();
      List<String> classes = new ArrayList<>();
      for (Class<?> type : config.bound.all()) {
        ClassConfig bound = model.of(type);
        if (binding.pattern().covers(type)) {
          classes.add(
              "["
                  + type.getName()
                  + "] in "
                  + bound.file
                  + ": "
                  + bound.properties.stream()
                      .map(Property::name)
                      .collect(Collectors.joining(", ")));
        }
      }
      return (classes.isEmpty()
              ? Matches.nothingYet(binding.pattern(), services.weaver())
              : "Bound " + Plural.of(classes.size(), "class") + ".")
          + Matches.listed("", classes)
          + Matches.listed("Failed: ", weaving.failures())
          + Matches.listed("Problem: ", model.problems());
    }

    /** The objects keep their values. */
    @Override
    public void close() {
      weaving.close();
      config.setBound(binding, false);
      for (Class<?> type : config.bound.all()) {
        config.bound.update(config.model().of(type));
      }
    }
  }
}
