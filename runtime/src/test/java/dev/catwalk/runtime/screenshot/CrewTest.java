package dev.catwalk.runtime.screenshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrewTest {
  /** The helper does all that it will before the caller starts. */
  private static final Executor HEAD_START =
      task -> CompletableFuture.runAsync(task, work -> new Thread(work).start()).join();

  @ParameterizedTest
  @CsvSource({"0, CCCC", "2, HHCC", "99, HHHH"})
  void aHelperTakesNoMorePiecesOnceAnotherThreadHasWantedACore(int quietPauses, String workers) {
    AtomicInteger pauses = new AtomicInteger();
    Crew crew =
        new Crew(HEAD_START, 1, () -> pauses.getAndIncrement() < quietPauses ? 1000 : 3_000_000);

    assertThat(whoRunsFourPieces(crew)).isEqualTo(workers);
  }

  @Test
  void theCallerWaitsNeitherForABusyPoolNorForAClosedOne() {
    Executor closed =
        task -> {
          throw new RejectedExecutionException();
        };

    assertThat(whoRunsFourPieces(new Crew(task -> {}, 3))).isEqualTo("CCCC");
    assertThat(whoRunsFourPieces(new Crew(closed, 3))).isEqualTo("CCCC");
  }

  @Test
  void aHelpersFailureReachesTheCaller() {
    Callable<String> failing =
        () -> {
          throw new IllegalStateException("broken");
        };

    assertThatThrownBy(() -> new Crew(HEAD_START, 1, () -> 0).run(List.of(failing, () -> "")))
        .hasMessageContaining("broken");
  }

  private static String whoRunsFourPieces(Crew crew) {
    Thread caller = Thread.currentThread();
    Callable<String> piece =
        () -> {
          crew.pause();
          return Thread.currentThread() == caller ? "C" : "H";
        };
    return String.join("", crew.run(Collections.nCopies(4, piece)));
  }
}
