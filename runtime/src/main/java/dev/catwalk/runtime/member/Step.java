package dev.catwalk.runtime.member;

import org.jspecify.annotations.Nullable;

/** What one name of a member means in one class: a field, a getter that must run, or nothing. */
record Step(@Nullable FieldSlot field, @Nullable Invoker getter) {
  static final Step ABSENT = new Step(null, null);

  @Nullable Object read(Object object, boolean mayCall) {
    if (field != null) {
      return field.read(object);
    } else if (getter == null) {
      return Unread.ABSENT;
    } else if (!mayCall) {
      return Unread.NEEDS_CALL;
    }
    try {
      return getter.invoke(object);
    } catch (ReflectiveOperationException e) {
      return Unread.THREW;
    }
  }
}
