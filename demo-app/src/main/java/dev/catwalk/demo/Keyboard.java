package dev.catwalk.demo;

import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The keys that are down. Swing's thread writes, and the game's thread reads. */
final class Keyboard extends KeyAdapter implements FocusListener {
  private final Set<Integer> held = ConcurrentHashMap.newKeySet();
  volatile boolean touched;

  int horizontal() {
    return either(KeyEvent.VK_RIGHT, KeyEvent.VK_D) - either(KeyEvent.VK_LEFT, KeyEvent.VK_A);
  }

  int vertical() {
    return either(KeyEvent.VK_DOWN, KeyEvent.VK_S) - either(KeyEvent.VK_UP, KeyEvent.VK_W);
  }

  boolean nova() {
    return held.contains(KeyEvent.VK_SPACE);
  }

  void press(int key) {
    held.add(key);
    touched = true;
  }

  private int either(int arrow, int letter) {
    return held.contains(arrow) || held.contains(letter) ? 1 : 0;
  }

  @Override
  public void keyPressed(KeyEvent event) {
    press(event.getKeyCode());
  }

  @Override
  public void keyReleased(KeyEvent event) {
    held.remove(event.getKeyCode());
  }

  @Override
  public void focusGained(FocusEvent event) {}

  /** A key released in another window sends no event here. */
  @Override
  public void focusLost(FocusEvent event) {
    held.clear();
  }
}
