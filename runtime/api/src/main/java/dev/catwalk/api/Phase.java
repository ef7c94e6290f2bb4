package dev.catwalk.api;

/** The steps of an object's life between its construction and its collection, in order. */
public enum Phase {
  INIT,
  BEGIN_PLAY,
  TICK,
  END_PLAY,
  DESTROY
}
