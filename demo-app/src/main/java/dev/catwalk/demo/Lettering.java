package dev.catwalk.demo;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/** Capitals and digits as pen strokes, because a server's JDK often has no fonts. */
final class Lettering {
  /** Each entry is a character, then strokes: x and y digits on a grid 4 wide and 6 high. */
  private static final String GLYPHS =
      """
      A062046,1434 B06003041423303,3344453606 C4130100105163645 D06002042442606 E40000646,0333
      F400006,0333 G41301001051636454323 H0006,4046,0343 I1030,2026,1636 J4045361605
      K0006,400346 L000646 M0600234046 N06004640 O100105163645413010 P06003041423303
      Q100105163645413010,2446 R06003041423303,2346 S413010010213334445361605 T0040,2026
      U000516364540 V002640 W0016233640 X0046,4006 Y002340,2326 Z00400646 0100105163645413010
      1112026,1636 201103041420646 301103041423323,334445361605 436300444 54000033344453606
      630100105163645443303 7004016 813020110304142331304051636454433 916364541301001021343 /3016
      """;

  private static final Map<Character, String[]> STROKES =
      Arrays.stream(GLYPHS.split("\\s+"))
          .collect(
              Collectors.toUnmodifiableMap(
                  glyph -> glyph.charAt(0), glyph -> glyph.substring(1).split(",")));

  private Lettering() {}

  static float width(String text, float height) {
    return text.length() * height - height / 3;
  }

  static Shape shape(String text, double left, double top, float height) {
    Path2D path = new Path2D.Float();
    for (int letter = 0; letter < text.length(); letter++) {
      for (String stroke : STROKES.getOrDefault(text.charAt(letter), new String[0])) {
        for (int i = 0; i < stroke.length(); i += 2) {
          double x = left + height * (letter + (stroke.charAt(i) - '0') / 6.0);
          double y = top + height * (stroke.charAt(i + 1) - '0') / 6.0;
          if (i == 0) {
            path.moveTo(x, y);
          } else {
            path.lineTo(x, y);
          }
        }
      }
    }
    return path;
  }
}
