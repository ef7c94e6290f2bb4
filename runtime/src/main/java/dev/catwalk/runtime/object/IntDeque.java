package dev.catwalk.runtime.object;

/** A double-ended queue of indexes, without a box for each. */
final class IntDeque {
  private static final int SMALL = 256;

  private int[] ring = new int[SMALL];
  private int head;
  private int size;

  boolean isEmpty() {
    return size == 0;
  }

  int size() {
    return size;
  }

  void addLast(int value) {
    if (size == ring.length) {
      int[] larger = new int[size * 2];
      System.arraycopy(ring, head, larger, 0, size - head);
      System.arraycopy(ring, 0, larger, size - head, head);
      ring = larger;
      head = 0;
    }
    ring[(head + size++) & (ring.length - 1)] = value;
  }

  int removeFirst() {
    int value = ring[head];
    head = (head + 1) & (ring.length - 1);
    size--;
    return value;
  }

  int removeLast() {
    return ring[(head + --size) & (ring.length - 1)];
  }
}
