/** Thin MBeans over the runtime, shaped for JConsole. Every value and error is of a JDK type. */
@NullMarked
package dev.catwalk.jmx;

import org.jspecify.annotations.NullMarked;
