package dev.catwalk.games.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.Method;

/** Lets a test drive a game: each input line names a static method, which is run. */
public final class Script {
  private Script() {}

  public static void run(Class<?> game) throws Exception {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    System.out.println("ready");
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      Method step = game.getDeclaredMethod(line);
      step.setAccessible(true);
      System.out.println("done " + line + ": " + step.invoke(null));
    }
  }
}
