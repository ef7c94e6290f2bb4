package dev.catwalk.runtime.suggest;

import dev.catwalk.runtime.text.Escapes;

/** A rule and why. The rule has its line to itself, so that the line can be pasted. */
record Suggestion(String kind, String text, String reason) {
  String lines() {
    return Escapes.oneLine(kind + " " + text) + "\n  ; " + reason;
  }
}
