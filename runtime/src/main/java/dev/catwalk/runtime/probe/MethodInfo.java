package dev.catwalk.runtime.probe;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A method that is about to be woven.
 *
 * @param name {@code <init>} for a constructor
 * @param descriptor as in the class file, such as {@code (J)V}
 * @param isEmpty whether the body does nothing but return
 */
public record MethodInfo(
    String name,
    String descriptor,
    boolean isStatic,
    boolean isOverridable,
    List<Parameter> parameters,
    String returnType,
    boolean isEmpty) {
  public static final String CONSTRUCTOR = "<init>";
  public static final String INITIALISER = "<clinit>";

  /**
   * One parameter.
   *
   * @param name null where the class file has none
   * @param type as in source, with binary class names: {@code int}, {@code a.B$C[]}
   */
  public record Parameter(@Nullable String name, String type) {}

  /** The name and the parameter types, which an override shares. */
  public String signature() {
    return name + descriptor.substring(0, descriptor.indexOf(')'));
  }

  public boolean isConstructor() {
    return name.equals(CONSTRUCTOR);
  }
}
