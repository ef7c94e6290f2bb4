package dev.catwalk.runtime.value;

import java.awt.Color;

/** The struct that stands for a {@link Color}, whose own fields are packed. Each is 0 to 255. */
record AwtColor(int r, int g, int b, int a) {
  /** Loads no class of AWT. */
  static boolean is(Class<?> type) {
    for (Class<?> c = type; c != null; c = c.getSuperclass()) {
      if (c.getName().equals("java.awt.Color")) {
        return true;
      }
    }
    return false;
  }

  static AwtColor of(Object color) {
    Color awt = (Color) color;
    return new AwtColor(awt.getRed(), awt.getGreen(), awt.getBlue(), awt.getAlpha());
  }

  Object toColor() {
    return new Color(r, g, b, a);
  }
}
