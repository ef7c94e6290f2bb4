package dev.catwalk.runtime.log;

/** Knows the objects that have names. */
public interface ObjectNames {
  /** Stores the object's name as one value, or returns false if it has none. */
  boolean store(Object object, Values into);
}
