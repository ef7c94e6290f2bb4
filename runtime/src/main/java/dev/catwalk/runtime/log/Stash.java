package dev.catwalk.runtime.log;

import java.util.Arrays;

/** Values put aside in numbered pieces, until their thread knows whether and how to log them. */
public final class Stash extends Values {
  private int[] wordStarts = new int[8];
  private int[] referenceStarts = new int[8];
  private int pieces;

  /** The values stored from now on make up the piece whose number this returns. */
  public int startPiece() {
    if (pieces == wordStarts.length) {
      referenceStarts = Arrays.copyOf(referenceStarts, pieces * 2);
      wordStarts = Arrays.copyOf(wordStarts, pieces * 2);
    }
    wordStarts[pieces] = wordCount;
    referenceStarts[pieces] = referenceCount;
    return pieces++;
  }

  public int pieces() {
    return pieces;
  }

  public void copyPiece(int piece, Values to) {
    boolean last = piece == pieces - 1;
    int wordLength = (last ? wordCount : wordStarts[piece + 1]) - wordStarts[piece];
    int referenceEnd = last ? referenceCount : referenceStarts[piece + 1];
    to.reserve(wordLength, referenceEnd - referenceStarts[piece]);
    System.arraycopy(words, wordStarts[piece], to.words, to.wordCount, wordLength);
    to.wordCount += wordLength;
    for (int i = referenceStarts[piece]; i < referenceEnd; i++) {
      to.references[to.referenceCount++] = references[i];
      to.textLength += references[i] instanceof String text ? text.length() : 0;
    }
  }

  /** Forgets this piece and all later ones. */
  public void dropFrom(int piece) {
    if (piece < pieces) {
      Arrays.fill(references, referenceStarts[piece], referenceCount, null);
      wordCount = wordStarts[piece];
      referenceCount = referenceStarts[piece];
      pieces = piece;
    }
  }

  @Override
  void grow(int moreWords, int moreReferences) {
    words = Arrays.copyOf(words, Math.max(words.length, 2 * (wordCount + moreWords)));
    int referenceLength = Math.max(references.length, 2 * (referenceCount + moreReferences));
    references = Arrays.copyOf(references, referenceLength);
  }
}
