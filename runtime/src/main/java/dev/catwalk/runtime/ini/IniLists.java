package dev.catwalk.runtime.ini;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Works out a list from the lines of one key, weakest layer first. */
public final class IniLists {
  private IniLists() {}

  /** The lines whose values make up the list. {@code Key[2]=} is left to the caller. */
  public static List<IniEntry> resolve(List<IniEntry> lines) {
    List<IniEntry> list = new ArrayList<>();
    Set<String> present = new HashSet<>();
    Map<String, Integer> removedBefore = new HashMap<>();
    String replacedBy = null;
    for (IniEntry line : lines) {
      IniEntry.Operation operation = line.operation();
      // Plain keys replace the weaker layers' list, and add up within one file.
      boolean replaces = operation == IniEntry.Operation.SET && !line.source().equals(replacedBy);
      if (replaces || operation == IniEntry.Operation.CLEAR) {
        list.clear();
        present.clear();
        removedBefore.clear();
        replacedBy = line.source();
      }
      if (operation == IniEntry.Operation.REMOVE) {
        if (present.remove(line.value())) {
          removedBefore.put(line.value(), list.size());
        }
      } else if (operation != IniEntry.Operation.CLEAR
          && (present.add(line.value()) || operation != IniEntry.Operation.ADD_IF_ABSENT)) {
        list.add(line);
      }
    }
    List<IniEntry> kept = new ArrayList<>();
    for (int i = 0; i < list.size(); i++) {
      if (i >= removedBefore.getOrDefault(list.get(i).value(), 0)) {
        kept.add(list.get(i));
      }
    }
    return kept;
  }
}
