package dev.catwalk.games.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.catwalk.games.script.Script;
import org.jacoco.agent.rt.IAgent;
import org.jacoco.agent.rt.RT;
import org.mockito.Mockito;

/** A game under JaCoCo's and Mockito's agents. */
public final class Mocker {
  private static Dice mock;

  static final class Dice {
    int rolls;

    int roll(int sides, String why) {
      rolls += why.isEmpty() ? 0 : 1;
      return sides;
    }
  }

  private Mocker() {}

  public static void main(String[] arguments) throws Exception {
    Script.run(Mocker.class);
  }

  static boolean stub() {
    mock = Mockito.mock(Dice.class);
    Mockito.when(mock.roll(6, "luck")).thenReturn(-1);
    return true;
  }

  @SuppressWarnings("DirectInvocationOnMock") // Whether the stub still holds is the question.
  static int rollMock() {
    return mock.roll(6, "luck");
  }

  /** Whether JaCoCo saw the roll. Its data names only the classes that ran since the last reset. */
  static String rollReal() {
    IAgent jacoco = RT.getAgent();
    jacoco.reset();
    int rolled = new Dice().roll(20, "skill");
    return rolled + " " + new String(jacoco.getExecutionData(false), UTF_8).contains("Mocker$Dice");
  }
}
