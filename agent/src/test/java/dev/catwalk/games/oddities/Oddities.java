package dev.catwalk.games.oddities;

import dev.catwalk.games.script.Script;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** Objects that are made, named and nested in every awkward way. */
public final class Oddities {
  static final List<Object> KEPT = new ArrayList<>();

  static class Node implements Cloneable, Serializable {
    String name;
    transient Object parent;
    final List<Node> kids = new ArrayList<>();

    Node() {
      this(null);
    }

    Node(String name) {
      this.name = name;
      KEPT.add(this);
    }

    Object owner() {
      if ("grumpy".equals(name)) {
        throw new IllegalStateException("no");
      }
      return parent;
    }

    @Override
    public Node clone() throws CloneNotSupportedException {
      return (Node) super.clone();
    }

    @Override
    public boolean equals(Object other) {
      throw new AssertionError("equals");
    }

    @Override
    public int hashCode() {
      throw new AssertionError("hashCode");
    }
  }

  static class Leaf extends Node {
    Leaf(boolean fails) {
      if (fails) {
        throw new IllegalArgumentException("half made");
      }
    }
  }

  private Oddities() {}

  public static void main(String[] arguments) throws Exception {
    Script.run(Oddities.class);
  }

  static void reset() {
    KEPT.clear();
  }

  static String everyWayToBeMade() throws Exception {
    Leaf leaf = new Leaf(false);
    KEPT.add(leaf.clone());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    new ObjectOutputStream(bytes).writeObject(leaf);
    KEPT.add(new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject());
    try {
      return new Leaf(true).name;
    } catch (IllegalArgumentException e) {
      return e.getMessage();
    }
  }

  static void tangle() {
    Node a = new Node("a");
    Node b = new Node("b");
    a.parent = b;
    b.parent = a;
    new Node("inner").parent = a;
    new Node("stray").parent = new BitSet();
    new Node("grumpy").parent = a;
    b.kids.add(new Node("kid"));
  }

  static void reparent() {
    ((Node) KEPT.get(2)).parent = KEPT.get(3);
    ((Node) KEPT.get(1)).kids.clear();
  }

  static void deep() {
    Node outer = null;
    for (int i = 0; i < 100_000; i++) {
      Node node = new Node("n" + i);
      node.parent = outer;
      outer = node;
    }
  }

  static void crowd() {
    Node level = new Node("level");
    new Node("boss").parent = level;
    for (int i = 0; i < 212; i++) {
      Leaf leaf = new Leaf(false);
      leaf.parent = level;
      new Node().parent = leaf;
    }
  }

  static void names() {
    Stream.of("=1+1", "<b>", "a,\"b\"", "two\nlines").forEach(Node::new);
  }
}
