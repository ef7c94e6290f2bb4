package dev.catwalk.agent.api;

import dev.catwalk.runtime.Catwalk;
import dev.catwalk.runtime.member.Invoker;
import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.Hook;
import dev.catwalk.runtime.probe.MethodInfo;
import dev.catwalk.runtime.probe.Probe;
import java.lang.invoke.MethodHandle;
import java.lang.ref.WeakReference;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Finds each copy of the API's Link class, and hands it the agent's functions. */
public final class ApiCopies implements AutoCloseable {
  private static final String LINK = "dev.catwalk.api.Link";

  private final Set<Class<?>> connected = Collections.newSetFromMap(new WeakHashMap<>());
  private final Catwalk catwalk;
  private @Nullable Map<String, MethodHandle> functions;
  private boolean closed;

  public ApiCopies(Catwalk catwalk) {
    this.catwalk = catwalk;
    catwalk
        .host
        .weaver()
        .weave(new Hook(LINK, MethodInfo.INITIALISER, "", type -> new Initialiser(type.loader())));
  }

  /** For the copies that were in use before the hook was woven. */
  public void connectLoaded() {
    for (Class<?> type : catwalk.host.weaver().loadedClasses()) {
      if (type.getName().equals(LINK)) {
        connect(type.getClassLoader());
      }
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    for (Class<?> link : connected) {
      hand(link, Map.of());
    }
  }

  private void connect(@Nullable ClassLoader loader) {
    try {
      // Outside our lock, since it waits for an initialiser that may be running our hook.
      connectInitialised(Class.forName(LINK, true, loader));
    } catch (ClassNotFoundException e) {
      catwalk.host.health().report("Cannot connect the game's copy of the API", e);
    }
  }

  private synchronized void connectInitialised(Class<?> link) {
    if (!closed && connected.add(link)) {
      if (functions == null) {
        functions = ApiFunctions.of(catwalk.apiServices());
      }
      hand(link, functions);
    }
  }

  private void hand(Class<?> link, Map<String, MethodHandle> given) {
    try {
      catwalk.host.opener().accept(link);
      Method connect = link.getDeclaredMethod("connect", Map.class);
      connect.setAccessible(true);
      new Invoker(connect).invoke(null, given);
    } catch (ReflectiveOperationException e) {
      catwalk.host.health().report("The game's API jar does not fit this agent", e);
    }
  }

  /** Connects at the end of Link's initialiser, before the game can log its first line. */
  private final class Initialiser implements Probe {
    private final WeakReference<ClassLoader> loader;

    Initialiser(@Nullable ClassLoader loader) {
      this.loader = new WeakReference<>(loader);
    }

    @Override
    public boolean enter(Call call, @Nullable Object self) {
      return true;
    }

    @Override
    public void exit(Call call, @Nullable Object self) {
      connect(loader.get());
    }
  }
}
