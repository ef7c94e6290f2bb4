package dev.catwalk.demo;

import java.util.ArrayList;
import java.util.List;

/** Tells listeners of each nova. The list is static, so a listener stays until it is removed. */
final class NovaEvents {
  interface Listener {
    void onNova(Actor caster);
  }

  static final List<Listener> LISTENERS = new ArrayList<>();

  private NovaEvents() {}

  static void publish(Actor caster) {
    LISTENERS.forEach(listener -> listener.onNova(caster));
  }
}
