package dev.catwalk.runtime.complete;

import dev.catwalk.api.ObjectFlag;
import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.command.Usage;
import dev.catwalk.runtime.lifecycle.Check;
import dev.catwalk.runtime.log.Categories;
import dev.catwalk.runtime.object.Census;
import dev.catwalk.runtime.object.CensusTaker;
import dev.catwalk.runtime.rule.Rules;
import java.util.Arrays;
import java.util.List;

/** Knows what each placeholder of a usage, such as OBJECT, stands for in the live game. */
public final class Vocabulary {
  private final ClassWords classes;
  private final Categories categories;
  private final CensusTaker censusTaker;
  private final Rules rules;

  public Vocabulary(
      ClassWords classes, Categories categories, CensusTaker censusTaker, Rules rules) {
    this.classes = classes;
    this.categories = categories;
    this.censusTaker = censusTaker;
    this.rules = rules;
  }

  static void offerOption(String key, Choices choices) {
    if (key.endsWith("RF_X") && choices.rest().contains(".")) {
      for (ObjectFlag flag : ObjectFlag.values()) {
        choices.unfinished(key.replace("RF_X", flag + "="));
      }
    } else {
      choices.unfinished((key + "=").replace("RF_X=", ""));
    }
  }

  /** The first of the values given so far is the class or object whose members are meant. */
  void offer(String placeholder, Usage usage, List<String> values, Choices choices) {
    switch (placeholder) {
      case "CLASS", "GLOB", "CLASS#METHOD" -> offerClasses(placeholder, choices);
      case "OBJECT" -> offerObjects(choices);
      case "WHAT" -> {
        classes.offerNames("", choices);
        offerObjects(choices);
      }
      case "FIELD", "MEMBER", "COND" -> {
        choices.settle(",&! ");
        classes.offerMembers(owners(values), choices);
      }
      case "A,B", "C,D" -> {
        choices.settle(",");
        classes.offerFields(owners(values), choices);
      }
      case "PHASE" -> {
        choices.settle(",");
        offerMethods(owners(values), choices);
      }
      case "CATEGORY" -> offerCategories(usage, choices);
      case "LEVEL" -> offerAll(Verbosity.values(), choices);
      case "LEVEL..." -> {
        if (values.size() % 2 == 0) {
          offerCategories(usage, choices);
        } else {
          offerAll(Verbosity.values(), choices);
          Categories.WORDS.forEach(choices::finished);
        }
      }
      case "RF_A,!RF_B" -> offerAll(ObjectFlag.values(), choices);
      case "KIND,KIND" -> offerAll(Check.values(), choices);
      case "TARGET" -> offerTargets(usage, choices);
      case "ON|OFF" -> List.of("on", "off").forEach(choices::finished);
      case "MS|off" -> choices.finished("off");
      default -> {}
    }
  }

  private void offerClasses(String placeholder, Choices choices) {
    if (choices.rest().contains("#")) {
      offerMethods(List.of(), choices);
    } else {
      classes.offerNames(placeholder.contains("#") ? "#" : "", choices);
    }
  }

  private void offerMethods(List<Class<?>> unlessNamed, Choices choices) {
    String named = choices.settle("#").replace("#", "");
    classes.offerMethods(named.isEmpty() ? unlessNamed : classes.named(named), choices);
  }

  /** After the path of an outer and a dot, only what is directly inside that. */
  private void offerObjects(Choices choices) {
    Census census = censusTaker.take();
    int dot = choices.rest().lastIndexOf('.');
    int[] outers = dot < 0 ? new int[0] : census.find(choices.rest().substring(0, dot));
    if (outers.length == 1) {
      choices.settle(".");
    }
    census
        .indexes()
        .filter(index -> outers.length != 1 || census.outer(index) == outers[0])
        .forEach(index -> choices.finished(census.name(index)));
  }

  private void offerCategories(Usage usage, Choices choices) {
    categories.all().forEach(category -> choices.finished(category.name()));
    if (usage.name().equals("log")) {
      choices.finished("global");
    }
  }

  private void offerTargets(Usage usage, Choices choices) {
    choices.finished("all");
    for (Rules.Given rule : rules.all()) {
      if (usage.name().equals("un" + rule.kind())) {
        choices.finished(rule.target());
      }
    }
  }

  private static void offerAll(Object[] words, Choices choices) {
    choices.settle(",!");
    Arrays.stream(words).forEach(word -> choices.finished(word.toString()));
  }

  private List<Class<?>> owners(List<String> values) {
    if (values.isEmpty()) {
      return List.of();
    }
    String target = values.get(0).split("#", -1)[0];
    List<Class<?>> named = classes.named(target);
    if (!named.isEmpty()) {
      return named;
    }
    Census census = censusTaker.take();
    return Arrays.stream(census.find(target))
        .<Class<?>>mapToObj(index -> census.entry(index).type().type())
        .distinct()
        .toList();
  }
}
