package dev.catwalk.runtime.trace;

import dev.catwalk.runtime.log.Snapshots;
import dev.catwalk.runtime.log.Values;
import dev.catwalk.runtime.member.Comparison;
import dev.catwalk.runtime.member.Kind;
import dev.catwalk.runtime.member.Member;
import dev.catwalk.runtime.member.Unread;
import dev.catwalk.runtime.probe.Call;
import dev.catwalk.runtime.probe.MethodInfo;
import org.jspecify.annotations.Nullable;

/** An operand in one method. */
record BoundOperand(Operand operand, int source, CallText method) {
  boolean isArgument() {
    return source >= 0;
  }

  /**
   * Whether this is the result or an argument that cannot change, and reading it runs no getter.
   */
  boolean keepsUntilExit(MethodInfo info) {
    String type =
        source == Operand.RETURN
            ? info.returnType()
            : isArgument() && source < method.parameterCount()
                ? info.parameters().get(source).type()
                : "";
    return operand.members() == null
        && (Kind.of(type) != Kind.REFERENCE || type.equals(String.class.getName()));
  }

  boolean test(Comparison comparison, Call call, @Nullable Object self) {
    Kind kind = primitiveKind(call);
    return kind == null
        ? comparison.test(read(call, self))
        : comparison.test(kind, isArgument() ? call.bits(source) : call.resultBits());
  }

  void store(Call call, @Nullable Object self, Snapshots snapshots, Values into) {
    if (source == Operand.RETURN && (operand.members() == null || call.thrown() != null)) {
      method.storeOutcome(call, false, into);
    } else if (primitiveKind(call) != null) {
      method.storeArgument(call, source, false, into);
    } else {
      snapshots.store(read(call, self), false, into);
    }
  }

  /** Null unless this is an argument or a result of a primitive type. */
  private @Nullable Kind primitiveKind(Call call) {
    Kind kind = kindOfRoot(call);
    return operand.members() != null || kind == Kind.REFERENCE || kind == Kind.VOID ? null : kind;
  }

  private Kind kindOfRoot(Call call) {
    if (isArgument()) {
      return source < method.parameterCount() ? method.parameterKind(source) : Kind.VOID;
    } else if (source == Operand.RETURN) {
      return call.thrown() == null ? method.resultKind() : Kind.VOID;
    }
    return Kind.REFERENCE;
  }

  private @Nullable Object read(Call call, @Nullable Object self) {
    if (kindOfRoot(call) != Kind.REFERENCE) {
      return Unread.ABSENT;
    } else if (source == Operand.MEMBER) {
      return self == null ? Unread.ABSENT : operand.ofThis().read(self, true);
    }
    Object root =
        isArgument() ? call.reference(source) : source == Operand.THIS ? self : call.result();
    Member members = operand.members();
    return members == null ? root : members.read(root, true);
  }
}
