package dev.catwalk.runtime.member;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A COND on the members of one object. */
public final class Condition {
  private final List<Comparison> terms;
  private final List<Member> operands = new ArrayList<>();

  public Condition(String text, Members members) {
    terms = Comparison.parseAll(text);
    for (Comparison term : terms) {
      operands.add(members.parse(term.operand().replaceFirst("^this\\.", "")));
    }
  }

  public List<Member> operands() {
    return operands;
  }

  /** Null if the answer needs a getter that this thread may not call. */
  public @Nullable Boolean test(Object object, boolean mayCall) {
    for (int i = 0; i < terms.size(); i++) {
      Object value = operands.get(i).read(object, mayCall);
      if (value == Unread.NEEDS_CALL) {
        return null;
      } else if (!terms.get(i).test(value)) {
        return false;
      }
    }
    return true;
  }
}
