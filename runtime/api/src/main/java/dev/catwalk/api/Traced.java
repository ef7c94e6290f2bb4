package dev.catwalk.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The same as a {@code trace} rule for the method's name, so it covers overloads and overrides. */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.CONSTRUCTOR})
public @interface Traced {
  String category() default "LogTrace";

  Verbosity verbosity() default Verbosity.LOG;

  /** One line at the exit, such as <code>"{this} took {0}"</code>, instead of entry and exit. */
  String format() default "";
}
