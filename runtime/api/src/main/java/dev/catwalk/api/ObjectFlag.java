package dev.catwalk.api;

import java.util.Locale;

/** Unreal's object flags, from bit 0 upwards. */
public enum ObjectFlag {
  PUBLIC,
  STANDALONE,
  MARK_AS_NATIVE,
  TRANSACTIONAL,
  CLASS_DEFAULT_OBJECT,
  ARCHETYPE_OBJECT,
  TRANSIENT,
  MARK_AS_ROOT_SET,
  TAG_GARBAGE_TEMP,
  NEED_INITIALIZATION,
  NEED_LOAD,
  KEEP_FOR_COOKER,
  NEED_POST_LOAD,
  NEED_POST_LOAD_SUBOBJECTS,
  NEWER_VERSION_EXISTS,
  BEGIN_DESTROYED,
  FINISH_DESTROYED,
  BEING_REGENERATED,
  DEFAULT_SUB_OBJECT,
  WAS_LOADED,
  TEXT_EXPORT_TRANSIENT,
  LOAD_COMPLETED,
  INHERITABLE_COMPONENT_TEMPLATE,
  DUPLICATE_TRANSIENT,
  STRONG_REF_ON_FRAME,
  NON_PIE_DUPLICATE_TRANSIENT,
  DYNAMIC,
  WILL_BE_LOADED,
  HAS_EXTERNAL_PACKAGE;

  public int mask() {
    return 1 << ordinal();
  }

  /** The name as dumps spell it, such as {@code RF_DefaultSubObject}. */
  @Override
  public String toString() {
    StringBuilder label = new StringBuilder("RF_");
    for (String word : name().split("_", -1)) {
      String rest = word.substring(1);
      label
          .append(word.charAt(0))
          .append(word.equals("PIE") ? rest : rest.toLowerCase(Locale.ROOT));
    }
    return label.toString();
  }
}
