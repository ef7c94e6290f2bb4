package dev.catwalk.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Names the ini files of this class and its subclasses: {@code Game} means DefaultGame.ini. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ConfigFile {
  String value() default "Game";

  /** Whether a section {@code [ObjectName Class]} overrides the values for one object. */
  boolean perObject() default false;
}
