package dev.catwalk.runtime.probe;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** A class that is loaded or about to be. It holds the class's loader, so do not keep it. */
public interface TypeInfo {
  /** The binary name, such as {@code com.example.Outer$Inner}. */
  String name();

  /** Null for the boot loader. */
  @Nullable ClassLoader loader();

  /** This class's name and those of all its supertypes but Object. It may read class files. */
  Collection<String> lineage();
}
