package dev.catwalk.runtime.field;

import org.jspecify.annotations.Nullable;

/**
 * A WHAT: one tracked object, or a class.
 *
 * @param object null for a class
 */
record Subject(String name, Class<?> type, @Nullable Object object) {}
