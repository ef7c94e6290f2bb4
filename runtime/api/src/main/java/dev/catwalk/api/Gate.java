package dev.catwalk.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tests a category's level, and passes the calls that it admits to the outlet. */
abstract class Gate {
  final Outlet outlet;

  volatile int level;

  Gate(String name, Verbosity defaultLevel, Verbosity ceiling) {
    outlet = new Outlet(name, defaultLevel, ceiling, ordinal -> level = ordinal);
  }

  /**
   * Unboxes before it tests the level: only then can the JIT drop the caller's boxes. It must also
   * inline this method for that, so its machine code has to stay small.
   */
  final void write(
      int verbosity,
      String format,
      int count,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c) {
    Object standInA = Boxes.standIn(a);
    long bitsA = Boxes.bits(a);
    Object standInB = Boxes.standIn(b);
    long bitsB = Boxes.bits(b);
    Object standInC = Boxes.standIn(c);
    long bitsC = Boxes.bits(c);
    if (verbosity <= level) {
      outlet.write(
          verbosity << 4 | count,
          format,
          standInA,
          standInB,
          standInC,
          null,
          bitsA,
          bitsB,
          bitsC,
          0);
    }
  }

  /** Apart from {@link #write}, which a fourth argument makes too large to be inlined each time. */
  final void writeFour(
      int verbosity,
      String format,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d) {
    Object standInA = Boxes.standIn(a);
    long bitsA = Boxes.bits(a);
    Object standInB = Boxes.standIn(b);
    long bitsB = Boxes.bits(b);
    Object standInC = Boxes.standIn(c);
    long bitsC = Boxes.bits(c);
    Object standInD = Boxes.standIn(d);
    long bitsD = Boxes.bits(d);
    if (verbosity <= level) {
      outlet.write(
          verbosity << 4 | 4,
          format,
          standInA,
          standInB,
          standInC,
          standInD,
          bitsA,
          bitsB,
          bitsC,
          bitsD);
    }
  }

  final void writeMany(
      int verbosity,
      String format,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d,
      @Nullable Object @Nullable [] more) {
    if (verbosity <= level) {
      List<@Nullable Object> all = new ArrayList<>(Arrays.asList(a, b, c, d));
      Collections.addAll(all, more == null ? new Object[1] : more);
      outlet.writeAll(verbosity, format, all.toArray());
    }
  }
}
