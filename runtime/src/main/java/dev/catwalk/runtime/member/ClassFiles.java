package dev.catwalk.runtime.member;

import dev.catwalk.runtime.probe.MethodInfo;
import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What only a class file can tell. */
public interface ClassFiles {
  /** A field with its type as written in source, and its modifiers. */
  record FieldDeclaration(String name, String type, int modifiers, boolean isConstant) {}

  /** For a class whose fields reflection cannot list. Empty if there is no class file. */
  List<FieldDeclaration> fieldsOf(Class<?> type);

  /** The methods and constructors that can be woven. Empty if there is no class file. */
  List<MethodInfo> methodsOf(Class<?> type);

  /** The field that a getter returns, if it does nothing else. */
  @Nullable String fieldReturnedBy(Method getter);
}
