package dev.catwalk.games.idle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** Echoes its input, and returns from main at "quit". */
public final class IdleGame {
  private IdleGame() {}

  public static void main(String[] arguments) throws IOException {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    System.out.println("ready");
    for (String line = input.readLine();
        line != null && !line.equals("quit");
        line = input.readLine()) {
      echo(line);
    }
  }

  static void echo(String line) {
    System.out.println("echo " + line);
  }
}
