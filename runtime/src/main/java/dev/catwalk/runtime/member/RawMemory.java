package dev.catwalk.runtime.member;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * Reads fields by offset through the JDK's internal Unsafe, which the agent exports to our loader
 * alone. Unlike reflection it runs no class initialiser, needs no open module and prints no
 * warning.
 */
final class RawMemory {
  private static final MethodHandle OFFSET =
      find("objectFieldOffset", long.class, Class.class, String.class);
  private static final MethodHandle INSTANCE_OFFSET =
      find("objectFieldOffset", long.class, Field.class);
  private static final MethodHandle STATIC_OFFSET =
      find("staticFieldOffset", long.class, Field.class);
  private static final MethodHandle UNINITIALISED =
      find("shouldBeInitialized", boolean.class, Class.class);
  private static final MethodHandle REFERENCE = getter("getReference", Object.class);
  private static final MethodHandle BYTE = getter("getByte", byte.class);
  private static final MethodHandle SHORT = getter("getShort", short.class);
  private static final MethodHandle INT = getter("getInt", int.class);
  private static final MethodHandle LONG = getter("getLong", long.class);

  private RawMemory() {}

  /** Linked at the first write. */
  private static final class Writes {
    static final MethodHandle ALLOCATE = find("allocateInstance", Object.class, Class.class);
    static final MethodHandle REFERENCE = setter("putReference", Object.class);
    static final MethodHandle BYTE = setter("putByte", byte.class);
    static final MethodHandle SHORT = setter("putShort", short.class);
    static final MethodHandle INT = setter("putInt", int.class);
    static final MethodHandle LONG = setter("putLong", long.class);

    private static MethodHandle setter(String name, Class<?> type) {
      return find(name, void.class, Object.class, long.class, type);
    }
  }

  static Object allocate(Class<?> type) {
    try {
      return (Object) Writes.ALLOCATE.invokeExact(type);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  static void write(Object base, long offset, Kind kind, long bits, @Nullable Object reference) {
    write(base, offset, sizeOf(kind), stored(kind, bits), reference);
  }

  /** In bytes, or 0 for a reference. */
  static int sizeOf(Kind kind) {
    return switch (kind) {
      case BOOLEAN, BYTE -> Byte.BYTES;
      case SHORT, CHAR -> Short.BYTES;
      case INT, FLOAT -> Integer.BYTES;
      case LONG, DOUBLE -> Long.BYTES;
      default -> 0;
    };
  }

  /** A float travels as the bits of a double, but is not stored so. */
  static long stored(Kind kind, long bits) {
    return kind == Kind.FLOAT
        ? Float.floatToRawIntBits((float) Double.longBitsToDouble(bits))
        : bits;
  }

  static void write(Object base, long offset, int size, long stored, @Nullable Object reference) {
    try {
      if (size == Integer.BYTES) {
        Writes.INT.invokeExact(base, offset, (int) stored);
      } else if (size == Long.BYTES) {
        Writes.LONG.invokeExact(base, offset, stored);
      } else if (size == Byte.BYTES) {
        Writes.BYTE.invokeExact(base, offset, (byte) stored);
      } else if (size == Short.BYTES) {
        Writes.SHORT.invokeExact(base, offset, (short) stored);
      } else {
        Writes.REFERENCE.invokeExact(base, offset, reference);
      }
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  static long offset(Class<?> owner, String field) {
    try {
      return (long) OFFSET.invokeExact(owner, field);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  /** Obfuscators give several fields one name, so a Field is the safer way to ask. */
  static long offset(Field field) {
    try {
      return Modifier.isStatic(field.getModifiers())
          ? (long) STATIC_OFFSET.invokeExact(field)
          : (long) INSTANCE_OFFSET.invokeExact(field);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  static boolean isInitialised(Class<?> type) {
    try {
      return !(boolean) UNINITIALISED.invokeExact(type);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  static @Nullable Object reference(Object base, long offset) {
    try {
      return (Object) REFERENCE.invokeExact(base, offset);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  static long bits(Object base, long offset, Kind kind) {
    try {
      if (kind == Kind.INT) {
        return (int) INT.invokeExact(base, offset);
      } else if (kind == Kind.FLOAT) {
        float value = Float.intBitsToFloat((int) INT.invokeExact(base, offset));
        return Double.doubleToRawLongBits(value);
      } else if (kind == Kind.LONG || kind == Kind.DOUBLE) {
        return (long) LONG.invokeExact(base, offset);
      } else if (kind == Kind.SHORT || kind == Kind.CHAR) {
        short value = (short) SHORT.invokeExact(base, offset);
        return kind == Kind.CHAR ? Short.toUnsignedInt(value) : value;
      }
      return (byte) BYTE.invokeExact(base, offset);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  private static MethodHandle getter(String name, Class<?> type) {
    return find(name, type, Object.class, long.class);
  }

  static MethodHandle find(String name, Class<?> returned, Class<?>... parameters) {
    try {
      Class<?> unsafe = Class.forName("jdk.internal.misc.Unsafe");
      return MethodHandles.lookup()
          .findVirtual(unsafe, name, MethodType.methodType(returned, parameters))
          .bindTo(unsafe.getMethod("getUnsafe").invoke(null));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("This JVM does not let Catwalk read fields: " + e, e);
    }
  }

  static RuntimeException unchecked(Throwable failure) {
    if (failure instanceof Error error) {
      throw error;
    }
    return new IllegalStateException(failure);
  }
}
