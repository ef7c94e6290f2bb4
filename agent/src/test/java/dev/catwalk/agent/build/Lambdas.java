package dev.catwalk.agent.build;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** Answers with what each form of lambda and method reference gives. */
@SuppressWarnings("UnnecessaryLambda") // The lambdas are what is tested.
public final class Lambdas implements Supplier<List<Object>> {
  private long total;

  private interface Named {
    private String name() {
      return "named";
    }

    default Supplier<String> later() {
      return () -> name() + " later";
    }
  }

  private static final class Inner implements Named {
    private Inner() {}
  }

  @Override
  public List<Object> get() {
    long wide = 1L << 40;
    double half = 0.5;
    IntToDoubleFunction capturing = n -> wide + half * n + total;
    IntToDoubleFunction widening = Math::sqrt;
    ToLongFunction<Integer> unboxing = Long::reverse;
    ToIntFunction<Character> unboxingAChar = Integer::bitCount;
    Function<String, Object> boxing = String::length;
    IntSupplier unboxingTheResult = List.of(7).iterator()::next;
    Consumer<Long> droppingTheResult = this::add;
    Supplier<Inner> privateConstructor = Inner::new;
    IntFunction<int[]> array = int[]::new;
    Function<Named, String> ofAnInterface = Named::name;
    droppingTheResult.accept(3L);
    return List.of(
        capturing.applyAsDouble(3),
        widening.applyAsDouble(16),
        unboxing.applyAsLong(1),
        unboxingAChar.applyAsInt('a'),
        boxing.apply("four"),
        unboxingTheResult.getAsInt(),
        privateConstructor.get().later().get(),
        array.apply(2).length,
        ofAnInterface.apply(new Inner()),
        List.of(constant()).contains(constant()));
  }

  private long add(long amount) {
    total += amount;
    return total;
  }

  private static Runnable constant() {
    return () -> {};
  }
}
