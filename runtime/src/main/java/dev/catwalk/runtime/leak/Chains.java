package dev.catwalk.runtime.leak;

import dev.catwalk.runtime.heap.HeapWalk;
import dev.catwalk.runtime.heap.Root;
import dev.catwalk.runtime.member.FieldSlot;
import dev.catwalk.runtime.member.Layouts;
import dev.catwalk.runtime.object.Registry;
import dev.catwalk.runtime.text.Plural;
import java.lang.ref.Reference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Reads chains out of a walk, with each JDK collection folded into one hop. */
final class Chains {
  private static final int HOPS_AT_EACH_END = 20;
  private static final String ANY = "[*]";
  private static final String ELEMENT = "{element}";
  private static final String KEY = "{key}";

  private final HeapWalk walk;
  private final Layouts layouts;
  private final Labels labels;

  Chains(HeapWalk walk, Layouts layouts, Registry registry) {
    this.walk = walk;
    this.layouts = layouts;
    this.labels = new Labels(registry, walk);
  }

  /** Equal for references that differ only in their place in an array or collection. */
  String sortOf(int number) {
    FieldSlot field = walk.field(number);
    if (field == null || isCollectionPart(field.owner())) {
      return field != null && field.name().equals("key") ? KEY : ANY;
    }
    return field.owner().getName() + "." + field.name();
  }

  Chain to(int number) {
    int[] path = pathTo(number);
    Root root = walk.root(path[0]);
    List<Chain.Hop> hops = new ArrayList<>(List.of(hop(root.name(), root.name(), path[0])));
    Deque<Chain.Hop> last = new ArrayDeque<>();
    int leftOut = 0;
    for (int first = 1, end; first < path.length; first = end + 1) {
      end = endOfHop(path, first);
      int repeats = end == first ? repeatsOfField(path, first) : 1;
      Chain.Hop hop = describe(path, first, end);
      if (repeats > 2) {
        end = first + repeats - 1;
        hop = hop(hop.step() + " x" + repeats, hop.pattern() + " x*", path[end]);
      }
      (hops.size() < HOPS_AT_EACH_END ? hops : last).add(hop);
      if (last.size() > HOPS_AT_EACH_END) {
        leftOut++;
        Chain.Hop dropped = last.remove();
        String gap = "(" + Plural.of(leftOut, "hop") + ")";
        hops.subList(HOPS_AT_EACH_END, hops.size()).clear();
        hops.add(new Chain.Hop(gap, gap, dropped.target(), dropped.targetClass()));
      }
    }
    hops.addAll(last);
    return new Chain(root.origin(), List.copyOf(hops));
  }

  private int[] pathTo(int number) {
    int[] path = new int[(int) IntStream.iterate(number, at -> at >= 0, walk::holder).count()];
    for (int i = path.length - 1, at = number; i >= 0; i--, at = walk.holder(at)) {
      path[i] = at;
    }
    return path;
  }

  private int repeatsOfField(int[] path, int first) {
    FieldSlot field = walk.field(path[first]);
    int end = first + 1;
    while (field != null
        && !isCollectionPart(field.owner())
        && end < path.length
        && sortOf(path[first]).equals(sortOf(path[end]))) {
      end++;
    }
    return end - first;
  }

  /** A collection's own parts have their own types. What the game put in is erased to Object. */
  private int endOfHop(int[] path, int first) {
    FieldSlot field = walk.field(path[first]);
    if (field == null || !isCollectionPart(field.owner())) {
      return first;
    }
    String declared = field.type();
    int end = first;
    while (end + 1 < path.length && !declared.equals(Object.class.getName())) {
      FieldSlot next = walk.field(path[end + 1]);
      if (next != null && !isCollectionPart(next.owner())) {
        break;
      }
      declared = next == null ? declared.replaceFirst("\\[]", "") : next.type();
      end++;
    }
    return end;
  }

  private Chain.Hop describe(int[] path, int first, int end) {
    int number = path[end];
    FieldSlot field = walk.field(number);
    Object container = walk.object(path[first - 1]);
    Object holder = walk.object(path[end - 1]);
    if (field == null) {
      return inArray(container, (Object[]) holder, number);
    } else if (!isCollectionPart(field.owner()) || !field.type().equals(Object.class.getName())) {
      return hop("." + field.name(), "." + field.name(), number);
    } else if (container instanceof Collection) {
      return container instanceof LinkedList
          ? inLinkedList(path, first, end)
          : hop(ELEMENT, ELEMENT, number);
    } else if (field.name().matches("key|k0?")) {
      return hop(KEY, KEY, number);
    } else if (holder instanceof Reference) {
      Object key = walk.referentOf(holder);
      return at(key == null ? "a collected key" : labels.key(key), number);
    }
    FieldSlot key =
        layouts.find(
            field.owner(), field.name().replaceFirst("^val(ue)?", "key").replaceFirst("^v", "k"));
    return key == null || key.name().equals(field.name())
        ? hop("." + field.name(), "." + field.name(), number)
        : at(labels.key(key.reference(holder)), number);
  }

  private Chain.Hop inArray(Object container, Object[] array, int number) {
    int index = walk.arrayIndex(number);
    if (container instanceof Collection && !(container instanceof List)) {
      return hop(ELEMENT, ELEMENT, number);
    } else if (!(container instanceof Map)) {
      return at(String.valueOf(index), number);
    }
    Object map = walk.object(walk.holder(walk.holder(number)));
    FieldSlot constants = layouts.find(map.getClass(), "keyUniverse");
    if (constants != null && constants.reference(map) instanceof Object[] keys) {
      return at(labels.key(keys[index]), number);
    }
    // IdentityHashMap and Map.of keep keys and values in turns.
    return index % 2 == 0 ? hop(KEY, KEY, number) : at(labels.key(array[index - 1]), number);
  }

  private Chain.Hop inLinkedList(int[] path, int first, int end) {
    int links = end - first - 1;
    boolean fromLast = Objects.requireNonNull(walk.field(path[first])).name().equals("last");
    FieldSlot size = Objects.requireNonNull(layouts.find(LinkedList.class, "size"));
    long index = fromLast ? size.bits(walk.object(path[first - 1])) - 1 - links : links;
    return at(String.valueOf(index), path[end]);
  }

  private Chain.Hop at(String place, int number) {
    return hop("[" + place + "]", ANY, number);
  }

  private Chain.Hop hop(String step, String pattern, int number) {
    Object target = walk.object(number);
    return new Chain.Hop(step, pattern, labels.name(target), Labels.classOf(target.getClass()));
  }

  private static boolean isCollectionPart(Class<?> type) {
    if (type.getClassLoader() != null) {
      return false;
    }
    Class<?> host = type.getNestHost();
    return host == ThreadLocal.class || isCollection(type) || isCollection(host);
  }

  private static boolean isCollection(Class<?> type) {
    return Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
  }
}
