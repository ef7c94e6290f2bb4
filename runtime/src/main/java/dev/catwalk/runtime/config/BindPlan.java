package dev.catwalk.runtime.config;

import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.PerClass;
import dev.catwalk.runtime.member.FieldValues;
import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.ClassPattern;
import dev.catwalk.runtime.probe.MethodInfo;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.probe.Shortcut;
import dev.catwalk.runtime.probe.TypeInfo;
import dev.catwalk.runtime.probe.WeavePlan;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** Weaves the constructors and the initialiser of each class that a {@code bind} rule covers. */
final class BindPlan implements WeavePlan {
  private final ClassPattern pattern;
  private final Config config;
  private final Cells cells;
  private final Runnable onNewClass;

  BindPlan(ClassPattern pattern, Config config, Cells cells, Runnable onNewClass) {
    this.pattern = pattern;
    this.config = config;
    this.cells = cells;
    this.onNewClass = onNewClass;
  }

  @Override
  public boolean covers(TypeInfo type) {
    return pattern.covers(type);
  }

  @Override
  public boolean wants(String methodName) {
    return methodName.startsWith("<");
  }

  @Override
  public Probe probeFor(TypeInfo type, MethodInfo method) {
    onNewClass.run();
    return method.isConstructor() ? new AfterConstructor(type.name()) : new AfterInitialiser(type);
  }

  private final class AfterConstructor extends Shortcut {
    private final String className;
    private final PerClass<@Nullable Loader[]> loaders =
        new PerClass<>(cells, type -> new Loader[1]);

    AfterConstructor(String className) {
      this.className = className;
    }

    @Override
    public @Nullable Object apply(@Nullable Object self) {
      return leaving();
    }

    @Override
    public boolean leave(Object self, boolean threw) {
      if (threw) {
        return true;
      }
      Loader loader = loaders.get(self.getClass())[0];
      FieldValues values =
          loader != null && loader.belongsTo(config.model()) ? loader.plainValues() : null;
      if (values != null) {
        values.writeTo(self);
      }
      return values != null;
    }

    @Override
    public boolean enter(Call call, @Nullable Object self) {
      return true;
    }

    @Override
    public void exit(Call call, @Nullable Object self) {
      if (self == null || call.thrown() != null) {
        return;
      }
      @Nullable Loader[] kept = loaders.get(self.getClass());
      Loader loader = kept[0];
      Model model = config.model();
      if (loader == null || !loader.belongsTo(model)) {
        loader = newLoader(model, self.getClass());
        kept[0] = loader;
      }
      loader.load(self);
      if (loader.needsName()) {
        loader.loadOwnSection(self, config.relations.nameOf(self));
      }
    }

    private Loader newLoader(Model model, Class<?> concrete) {
      Class<?> level = concrete;
      while (!level.getName().equals(className)) {
        level = level.getSuperclass();
      }
      config.notice(concrete);
      return new Loader(model, model.of(level), model.of(concrete), config.defaults);
    }
  }

  private final class AfterInitialiser implements Probe {
    private final String className;
    private final WeakReference<ClassLoader> loader;

    AfterInitialiser(TypeInfo type) {
      className = type.name();
      loader = new WeakReference<>(type.loader());
    }

    @Override
    public boolean enter(Call call, @Nullable Object self) {
      return true;
    }

    @Override
    public void exit(Call call, @Nullable Object self) {
      try {
        Class<?> type = Class.forName(className, false, loader.get());
        config.loadStatics(type);
        config.notice(type);
      } catch (ClassNotFoundException e) {
        throw new IllegalStateException(e);
      }
    }
  }
}
