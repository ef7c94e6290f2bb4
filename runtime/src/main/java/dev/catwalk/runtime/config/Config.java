package dev.catwalk.runtime.config;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.frame.GameThread;
import dev.catwalk.runtime.ini.IniFile;
import dev.catwalk.runtime.ini.IniLayers;
import dev.catwalk.runtime.log.Log;
import dev.catwalk.runtime.member.ClassFiles;
import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.object.Discovery;
import dev.catwalk.runtime.object.Registry;
import dev.catwalk.runtime.object.Relations;
import dev.catwalk.runtime.probe.MethodInfo;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.text.Escapes;
import dev.catwalk.runtime.text.Plural;
import dev.catwalk.runtime.value.Converter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the current model, and brings the game's classes and objects in line with it. */
public final class Config {
  final ClassDefaults defaults;
  final Properties properties;
  final BoundClasses bound;
  final IniLayers layers;
  final UnsavedValues unsaved = new UnsavedValues();
  final Relations relations;

  private final List<Binding> bindings = new CopyOnWriteArrayList<>();
  private final Set<Class<?>> staticsLoaded = weakSet();
  private final Set<Class<?>> olderThanRule = weakSet();
  private final ReentrantLock changing = new ReentrantLock();
  private final FileWatch watch = new FileWatch(this::reloadQuietly);
  private final AtomicBoolean watching = new AtomicBoolean();
  private final Services services;
  private final Model.Tools tools;
  private volatile Model model;
  private volatile Function<String, IniFile> files;

  /** The model that the live objects were last brought in line with. */
  private Model applied;

  private boolean owed;

  /** What config takes from the rest of the runtime. */
  public record Services(
      Cells cells,
      Weaver weaver,
      Workers workers,
      Layouts layouts,
      ClassFiles classFiles,
      Converter converter,
      IniLayers layers,
      Log log,
      Registry registry,
      Relations relations,
      Discovery discovery,
      GameThread gameThread) {}

  public Config(Services services) {
    this.services = services;
    layers = services.layers;
    relations = services.relations;
    Notation notation = new Notation(services.converter, services.layouts);
    defaults = new ClassDefaults(services.cells, notation);
    properties = new Properties(services.layouts, services.classFiles);
    bound = new BoundClasses(services.registry);
    tools =
        new Model.Tools(
            services.cells, properties, notation, problem -> say(Verbosity.WARNING, problem));
    files = freshFiles();
    model = new Model(List.of(), files, tools);
    applied = model;
  }

  static String shown(@Nullable String value) {
    return value == null ? "set by code" : value;
  }

  /** The listener hears of the classes so far too. */
  public void listen(BoundClasses.Listener listener) {
    bound.add(listener);
    bound.all().forEach(type -> listener.changed(type, model.of(type).properties));
  }

  public String status() {
    List<String> problems = model.problems();
    return Plural.of(bound.all().size(), "class")
        + " bound"
        + (problems.isEmpty()
            ? ""
            : ", " + Plural.of(problems.size(), "problem") + ". See: config reload");
  }

  /** Rereads the files. A line that has changed there beats what {@code set} gave its key. */
  public String reload() {
    List<String> lines =
        change(
            () -> {
              Function<String, IniFile> old = files;
              readFilesAgain();
              unsaved.remove(value -> !linesOf(value, old).equals(linesOf(value, files)));
            },
            (type, property) -> false);
    return Stream.concat(
            lines.isEmpty() ? Stream.of("No value has changed.") : lines.stream(),
            model.problems().stream())
        .map(Escapes::oneLine)
        .collect(Collectors.joining("\n"));
  }

  Model model() {
    return model;
  }

  /** A model of other lines, which changes nothing and reports nothing. */
  Model modelOf(Function<String, IniFile> reader) {
    return new Model(
        model.bindings,
        reader,
        new Model.Tools(services.cells, properties, defaults.notation, problem -> {}));
  }

  void readFilesAgain() {
    files = freshFiles();
  }

  Function<String, IniFile> files() {
    return files;
  }

  /** Takes effect for new objects at once. It never waits, as a class may be loading. */
  void setBound(Binding binding, boolean inForce) {
    synchronized (bindings) {
      bindings.removeIf(other -> other.pattern() == binding.pattern());
      if (inForce) {
        bindings.add(binding);
      }
      model = newModel();
    }
    if (inForce) {
      services.weaver.loadedClasses().stream()
          .filter(binding.pattern()::covers)
          .forEach(olderThanRule::add);
    }
    if (inForce && !watching.getAndSet(true)) {
      services.workers.start("config", watch);
    }
  }

  /** Brings the classes and objects that are there already in line with the rules. */
  List<String> catchUp() {
    return change(null, (type, property) -> false);
  }

  /** Makes the edit, if any, and applies what it changes. One change runs at a time. */
  List<String> change(@Nullable Runnable edit, BiPredicate<Class<?>, Property> isForced) {
    changing.lock();
    try {
      // Waits for a new rule's constructors to be woven, so that no object falls between the two.
      services.weaver.batch(() -> {});
      List<Class<?>> types = coveredClasses();
      Model current = model;
      types.forEach(type -> bringIn(type, current));
      // Objects of a class that was loaded after its rule got their values as they were made.
      List<Class<?>> older = types.stream().filter(olderThanRule::contains).toList();
      // A reload that the game's thread did not answer is still owed to the other classes.
      List<String> changed =
          new ArrayList<>(apply(current, owed ? types : older, (type, property) -> false));
      older.forEach(olderThanRule::remove);
      if (edit == null) {
        return changed;
      }
      edit.run();
      synchronized (bindings) {
        Model next = newModel();
        next.takeOver(model, types);
        model = next;
      }
      owed = true;
      changed.addAll(apply(model, types, isForced));
      return changed;
    } finally {
      changing.unlock();
    }
  }

  /** As a class's initialiser returns, or later for a class that has none or was there first. */
  void loadStatics(Class<?> type) {
    ClassConfig config = model.of(type);
    for (Property property : config.properties) {
      FieldSlot field = property.field();
      if (field.isStatic()
          && property.home() == type
          && defaults.codeOf(type).at(field, type) == null) {
        Setting setting = config.setting(property);
        String before = defaults.notation.print(field.read(type));
        try {
          if (setting != null) {
            field.write(type, setting.apply(field.read(type)));
          }
        } catch (IllegalArgumentException e) {
          model.report(Failures.explain(e));
        }
        defaults.codeOf(type).note(field, type, before, defaults.notation.print(field.read(type)));
      }
    }
    staticsLoaded.add(type);
  }

  /** For a class that the game has just begun to use. */
  void notice(Class<?> type) {
    for (ClassConfig level : model.of(type).levels) {
      if (!bound.has(level.type)) {
        bound.update(level);
      }
    }
  }

  private void bringIn(Class<?> type, Model current) {
    if (olderThanRule.contains(type)) {
      defaults.codeOf(type).learnAgain();
    }
    if (olderThanRule.contains(type) || (!bound.has(type) && current.of(type).isBound())) {
      bound.update(current.of(type));
    }
    if (Layouts.isInitialised(type) || (!staticsLoaded.contains(type) && !hasInitialiser(type))) {
      loadStatics(type);
    }
  }

  private List<String> apply(
      Model next, List<Class<?>> types, BiPredicate<Class<?>, Property> isForced) {
    Update update = new Update(defaults, applied, next);
    types.forEach(type -> update.compare(type, isForced));
    List<Object> instances =
        update.needsInstances()
            ? services.discovery.instancesOf(update::needsInstancesOf)
            : List.of();
    update.run(instances, staticsLoaded::contains, relations::nameOf, services.gameThread);
    applied = next;
    owed = false;
    return update.describe();
  }

  private List<Class<?>> coveredClasses() {
    Set<Class<?>> types = new LinkedHashSet<>(bound.all());
    for (Class<?> type : services.weaver.loadedClasses()) {
      if (!type.isInterface()
          && !type.isHidden()
          && bindings.stream().anyMatch(binding -> binding.pattern().covers(type))) {
        types.add(type);
      }
    }
    return List.copyOf(types);
  }

  private boolean hasInitialiser(Class<?> type) {
    List<MethodInfo> methods = services.classFiles.methodsOf(type);
    return methods.isEmpty()
        || methods.stream().anyMatch(method -> method.name().equals(MethodInfo.INITIALISER));
  }

  private static Set<Class<?>> weakSet() {
    return Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));
  }

  private Model newModel() {
    return new Model(List.copyOf(bindings), UnsavedValues.over(files, unsaved.all()), tools);
  }

  /** Reads each config once, when it is first needed. */
  private Function<String, IniFile> freshFiles() {
    Map<String, IniFile> read = new ConcurrentHashMap<>();
    return name ->
        read.computeIfAbsent(
            name,
            key -> {
              watch.reading(layers.files(key));
              return layers.read(key);
            });
  }

  private static List<String> linesOf(UnsavedValues.Value value, Function<String, IniFile> in) {
    return in.apply(value.file()).entries().stream()
        .filter(value::isSetBy)
        .map(line -> line.operation() + line.value())
        .toList();
  }

  private void reloadQuietly() {
    try {
      reload()
          .lines()
          .filter(line -> line.contains(" -> "))
          .forEach(line -> say(Verbosity.LOG, line));
    } catch (IllegalStateException e) {
      say(
          Verbosity.WARNING,
          "The changed ini file is not applied yet. Try: config reload. " + e.getMessage());
    }
  }

  void say(Verbosity level, String message) {
    services.log.write(services.log.categories().named("LogConfig"), level, message, List.of());
  }
}
