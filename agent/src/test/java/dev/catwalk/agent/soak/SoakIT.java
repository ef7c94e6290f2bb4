package dev.catwalk.agent.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class SoakIT {
  @Test
  void aShortSoakChangesNoResultLosesNoLineAndLeaksNothing() throws InterruptedException {
    assertThat(Soak.run(Duration.ofSeconds(15), "G1")).isEmpty();
  }
}
