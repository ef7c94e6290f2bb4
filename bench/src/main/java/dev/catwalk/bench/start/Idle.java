package dev.catwalk.bench.start;

import java.io.IOException;

/** A game that does nothing until its input is closed. */
public final class Idle {
  private Idle() {}

  public static void main(String[] arguments) throws IOException {
    System.out.println(Loading.READY);
    System.in.read();
  }
}
