package dev.catwalk.agent.toolkit.adapter;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Public methods of the game's own copy of a library, by name. Finding them is slow and calls
 * nothing, so any thread can do it ahead. It keeps the library's class loader alive.
 */
public final class Library {
  private final Map<String, MethodHandle> functions;
  private final @Nullable ClassLoader loader;
  private final @Nullable Object receiver;

  public Library(@Nullable ClassLoader loader) {
    this(new HashMap<>(), loader, null);
  }

  private Library(
      Map<String, MethodHandle> functions,
      @Nullable ClassLoader loader,
      @Nullable Object receiver) {
    this.functions = functions;
    this.loader = loader;
    this.receiver = receiver;
  }

  /** Memory for a native function's results. */
  public static IntBuffer nativeInts(int count) {
    return ByteBuffer.allocateDirect(Integer.BYTES * count)
        .order(ByteOrder.nativeOrder())
        .asIntBuffer();
  }

  /** The same functions, with this object put before the arguments of each call. */
  public Library on(Object object) {
    return new Library(functions, loader, object);
  }

  /** Runs the class's initialiser, if the game has the class and it works here. */
  public void initialise(String name) {
    try {
      Class.forName(name, true, loader);
    } catch (ClassNotFoundException | LinkageError unusable) {
      // A call of one of its methods will tell.
    }
  }

  public boolean isInstance(Object object, String className) {
    Class<?> type = type(className);
    return type != null && type.isInstance(object);
  }

  /** The class, not initialised, or null if the game ships without it. */
  public @Nullable Class<?> type(String name) {
    try {
      return Class.forName(name, false, loader);
    } catch (ClassNotFoundException absent) {
      return null;
    }
  }

  /**
   * Finds a method that is written as its name and descriptor. One that is absent is left out. An
   * instance method starts with a dot and takes its object first; a constructor is named "new".
   */
  public void link(String key, String owner, String method) {
    link(key, owner, method, false);
  }

  /** The same for a method of any access. */
  public void linkPrivately(String key, String owner, String method) {
    link(key, owner, method, true);
  }

  private void link(String key, String owner, String method, boolean privately) {
    Class<?> type = type(owner);
    int split = method.indexOf('(');
    try {
      if (type != null) {
        MethodType shape = MethodType.fromMethodDescriptorString(method.substring(split), loader);
        MethodHandles.Lookup lookup =
            privately
                ? MethodHandles.privateLookupIn(type, MethodHandles.lookup())
                : MethodHandles.publicLookup();
        add(key, find(lookup, type, method.substring(0, split), shape));
      }
    } catch (ReflectiveOperationException absent) {
      functions.remove(key);
    }
  }

  /** Links each method under its own name. */
  public void linkAll(String owner, String... methods) {
    for (String method : methods) {
      link(method.substring(0, method.indexOf('(')), owner, method);
    }
  }

  /** Makes a public field's value the result of a function of the field's object. */
  public void linkField(String owner, String field, Class<?> fieldType) {
    Class<?> type = type(owner);
    try {
      if (type != null) {
        add("." + field, MethodHandles.publicLookup().findGetter(type, field, fieldType));
      }
    } catch (ReflectiveOperationException absent) {
      functions.remove("." + field);
    }
  }

  public boolean has(String key) {
    return functions.containsKey(key);
  }

  public @Nullable Object call(String key, @Nullable Object... arguments) {
    MethodHandle function = functions.get(key);
    if (function == null) {
      throw new IllegalStateException("The game's libraries lack " + key + ".");
    }
    @Nullable Object[] all = arguments;
    if (receiver != null) {
      all = new Object[1 + arguments.length];
      all[0] = receiver;
      System.arraycopy(arguments, 0, all, 1, arguments.length);
    }
    try {
      return (Object) function.invokeExact(all);
    } catch (RuntimeException | Error unchecked) {
      throw unchecked;
    } catch (Throwable checked) {
      throw new IllegalStateException(key + " failed: " + checked, checked);
    }
  }

  public <T> T get(Class<T> result, String key, @Nullable Object... arguments) {
    return result.cast(requireNonNull(call(key, arguments), key));
  }

  private static MethodHandle find(
      MethodHandles.Lookup lookup, Class<?> type, String name, MethodType shape)
      throws ReflectiveOperationException {
    if (name.equals("new")) {
      return lookup.findConstructor(type, shape);
    }
    return name.startsWith(".")
        ? lookup.findVirtual(type, name.substring(1), shape)
        : lookup.findStatic(type, name, shape);
  }

  /** One shape for all, so that the game's thread links one call site and no more. */
  private void add(String key, MethodHandle handle) {
    MethodType generic = handle.type().generic();
    functions.put(key, handle.asType(generic).asSpreader(Object[].class, generic.parameterCount()));
  }
}
