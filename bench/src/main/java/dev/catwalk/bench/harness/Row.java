package dev.catwalk.bench.harness;

import java.util.List;

/** One numbered row of the table. It throws if a side did not do the work. */
public interface Row {
  /** Gives one result for each line that the row takes. */
  List<Result> measure(Lab lab) throws Exception;
}
