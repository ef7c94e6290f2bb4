package dev.catwalk.agent.toolkit;

import static java.util.Objects.requireNonNull;

import dev.catwalk.agent.toolkit.adapter.Adapter;
import dev.catwalk.runtime.probe.MethodInfo;
import dev.catwalk.runtime.probe.Probe;
import dev.catwalk.runtime.probe.TypeInfo;
import dev.catwalk.runtime.probe.WeavePlan;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The hooks of all toolkits, as one plan that costs a class a single look-up as it loads. */
final class HookPlan implements WeavePlan {
  /** Filled before the plan is woven. */
  private final Map<String, Hooked> classes = new HashMap<>();

  private final Set<String> methods = new HashSet<>();
  private final List<Adapter> adapters = new CopyOnWriteArrayList<>();

  private record Hooked(
      List<String> methods,
      Function<TypeInfo, Adapter> factory,
      Map<@Nullable ClassLoader, Adapter> copies) {}

  /**
   * The hooks are a class's name and those of its methods, separated by spaces; commas part
   * classes. The factory runs once for each class loader that has any of them.
   */
  void add(String hooks, Function<TypeInfo, Adapter> factory) {
    Map<@Nullable ClassLoader, Adapter> copies = Collections.synchronizedMap(new WeakHashMap<>());
    for (String ofClass : hooks.split(",", -1)) {
      List<String> names = List.of(ofClass.split(" ", -1));
      List<String> hooked = names.subList(1, names.size());
      classes.put(names.get(0), new Hooked(hooked, factory, copies));
      methods.addAll(hooked);
    }
  }

  @Override
  public boolean covers(TypeInfo type) {
    return classes.containsKey(type.name());
  }

  @Override
  public boolean isNarrow() {
    return true;
  }

  @Override
  public boolean wants(String methodName) {
    return methods.contains(methodName);
  }

  @Override
  public @Nullable Probe probeFor(TypeInfo type, MethodInfo method) {
    Hooked hooked = requireNonNull(classes.get(type.name()));
    return hooked.methods.contains(method.name())
        ? adapterFor(hooked, type).probeFor(method.name())
        : null;
  }

  void closeAdapters() {
    adapters.forEach(Adapter::close);
  }

  /** Two of a toolkit's classes may load at once, and no lock of ours may be held over a load. */
  private Adapter adapterFor(Hooked hooked, TypeInfo type) {
    Adapter known = hooked.copies.get(type.loader());
    if (known != null) {
      return known;
    }
    Adapter made = hooked.factory.apply(type);
    Adapter rival = hooked.copies.putIfAbsent(type.loader(), made);
    if (rival != null) {
      made.close();
      return rival;
    }
    adapters.add(made);
    return made;
  }
}
