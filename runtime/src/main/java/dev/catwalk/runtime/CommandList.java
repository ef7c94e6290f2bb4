package dev.catwalk.runtime;

import dev.catwalk.runtime.command.Command;
import dev.catwalk.runtime.complete.ClassWords;
import dev.catwalk.runtime.complete.Completer;
import dev.catwalk.runtime.complete.Vocabulary;
import dev.catwalk.runtime.config.ConfigCommands;
import dev.catwalk.runtime.console.RuleCommands;
import dev.catwalk.runtime.console.RuleSaver;
import dev.catwalk.runtime.explore.Explorer;
import dev.catwalk.runtime.field.FieldCommands;
import dev.catwalk.runtime.leak.LeakCommands;
import dev.catwalk.runtime.lifecycle.LifeCommands;
import dev.catwalk.runtime.log.LogCommands;
import dev.catwalk.runtime.member.ClassFiles;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.query.ObjectCommands;
import dev.catwalk.runtime.recorder.RecorderCommands;
import dev.catwalk.runtime.report.ReportCommands;
import dev.catwalk.runtime.rule.Rules;
import dev.catwalk.runtime.screenshot.ScreenshotCommands;
import dev.catwalk.runtime.suggest.Suggester;
import java.util.ArrayList;
import java.util.List;

/** The console's commands, in the order of {@code help}. A new one takes a line here. */
final class CommandList {
  private CommandList() {}

  static List<Command> of(Catwalk catwalk, List<Command> ofHost) {
    Weaver weaver = catwalk.host.weaver();
    ClassFiles classFiles = catwalk.host.classFiles();
    Rules rules = catwalk.rules;
    Queries queries = catwalk.queries();
    Configuration configuration = catwalk.configuration();

    List<Command> all = new ArrayList<>();
    all.add(StatusLines.of(catwalk).command());
    all.addAll(new Explorer(weaver, catwalk.layouts, classFiles).commands());
    all.addAll(LogCommands.of(catwalk.logControl));
    all.addAll(RuleCommands.of(rules));
    all.add(
        new RuleSaver(catwalk.startup, rules, catwalk.log.categories(), catwalk.layers).command());
    all.add(catwalk.presets.command());
    all.add(
        new Suggester(weaver, classFiles, rules, catwalk.registry.classes(), catwalk.frames)
            .command());
    all.addAll(LeakCommands.of(queries.leaks));
    all.addAll(ObjectCommands.of(queries.objectLists, queries.objectTrees));
    all.addAll(FieldCommands.of(queries.fieldReader, queries.fieldWriter));
    all.addAll(
        LifeCommands.of(queries.lifeQueries, catwalk.lifecycle.violations, queries.tickStats));
    all.addAll(ConfigCommands.of(configuration.config, configuration.tuning));
    all.addAll(ReportCommands.of(queries.bugReports, queries.crashReports));
    all.addAll(ScreenshotCommands.of(catwalk.screenshots));
    all.addAll(RecorderCommands.of(catwalk.recorder));
    ClassWords classWords = new ClassWords(weaver, catwalk.layouts, classFiles);
    Vocabulary vocabulary =
        new Vocabulary(classWords, catwalk.log.categories(), catwalk.censusTaker, rules);
    all.add(new Completer(() -> catwalk.console().usages(), vocabulary).command());
    all.replaceAll(catwalk.recorder.ownWork()::noted);
    all.addAll(ofHost);
    return all;
  }
}
