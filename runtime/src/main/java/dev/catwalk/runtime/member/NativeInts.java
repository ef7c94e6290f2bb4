package dev.catwalk.runtime.member;

import java.lang.invoke.MethodHandle;
import java.util.Objects;

/** Zeroed ints outside the heap, which no collection has to copy. For one thread. */
public final class NativeInts implements AutoCloseable {
  private static final MethodHandle ALLOCATE =
      RawMemory.find("allocateMemory", long.class, long.class);
  private static final MethodHandle FREE = RawMemory.find("freeMemory", void.class, long.class);
  private static final MethodHandle GET = RawMemory.find("getInt", int.class, long.class);
  private static final MethodHandle PUT =
      RawMemory.find("putInt", void.class, long.class, int.class);

  private long address;
  private int length;

  public NativeInts(int length) {
    try {
      address = (long) ALLOCATE.invokeExact((long) length * Integer.BYTES);
    } catch (Throwable e) {
      throw RawMemory.unchecked(e);
    }
    this.length = length;
    for (int i = 0; i < length; i++) {
      set(i, 0);
    }
  }

  public int length() {
    return length;
  }

  public int get(int index) {
    long at = addressOf(index);
    try {
      return (int) GET.invokeExact(at);
    } catch (Throwable e) {
      throw RawMemory.unchecked(e);
    }
  }

  public void set(int index, int value) {
    long at = addressOf(index);
    try {
      PUT.invokeExact(at, value);
    } catch (Throwable e) {
      throw RawMemory.unchecked(e);
    }
  }

  /** From now on every index is out of bounds. */
  @Override
  public void close() {
    long freed = address;
    address = 0;
    length = 0;
    try {
      FREE.invokeExact(freed);
    } catch (Throwable e) {
      throw RawMemory.unchecked(e);
    }
  }

  private long addressOf(int index) {
    return address + (long) Objects.checkIndex(index, length) * Integer.BYTES;
  }
}
