package dev.catwalk.runtime.query;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.catwalk.api.Verbosity;
import dev.catwalk.runtime.base.Home;
import dev.catwalk.runtime.base.NewFiles;
import dev.catwalk.runtime.base.Progress;
import dev.catwalk.runtime.log.Log;
import dev.catwalk.runtime.object.Census;
import dev.catwalk.runtime.object.CensusTaker;
import dev.catwalk.runtime.object.Registry;
import dev.catwalk.runtime.probe.Weaver;
import dev.catwalk.runtime.text.Plural;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToLongFunction;

/** Lists and dumps the tracked objects. */
public final class ObjectLists {
  private static final int MAX_TEXT_ROWS = 1000;

  /** An answer is built in the game's heap. A file is not. */
  private static final int MAX_DATA_ROWS = 50_000;

  private final Registry registry;
  private final CensusTaker censusTaker;
  private final Weaver weaver;
  private final Home home;
  private final Log log;
  private final ToLongFunction<Object> sizer;
  private final Progress progress;
  private volatile long forgottenUpTo;

  public ObjectLists(
      Registry registry,
      CensusTaker censusTaker,
      Weaver weaver,
      Home home,
      Log log,
      ToLongFunction<Object> sizer,
      Progress progress) {
    this.registry = registry;
    this.censusTaker = censusTaker;
    this.weaver = weaver;
    this.home = home;
    this.log = log;
    this.sizer = sizer;
    this.progress = progress;
  }

  /** Counts by class. With a filter, text has a row an object as well, and data has only those. */
  public String list(ObjectFilter filter, ClassCounts.Order order, Format format) {
    Census census = censusTaker.take();
    long forgotten = forgottenUpTo;
    int[] indexes =
        filter.select(census, weaver).filter(i -> census.entry(i).serial() > forgotten).toArray();
    boolean filtered = !filter.selectsAll();
    if (format != Format.TEXT) {
      checkFitsData(census, filtered ? indexes.length : 0);
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      if (filtered) {
        int shown = Math.min(indexes.length, format == Format.TEXT ? MAX_TEXT_ROWS : MAX_DATA_ROWS);
        new ObjectRows(census)
            .write(firstRows(census, indexes, order, shown), format, out, rows -> {});
      }
      if (format == Format.TEXT || !filtered) {
        new ClassCounts(census, indexes, sizer, order).write(format, out);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    String text = out.toString(UTF_8).stripTrailing();
    return format == Format.TEXT ? text + notes(census, filtered ? indexes.length : 0) : text;
  }

  /** An incomplete dump says so in its name, and the log says why. */
  public Path dumpAll(ObjectFilter filter, Format format) {
    Census census = censusTaker.take();
    int[] indexes = filter.selectsAll() ? census.all() : filter.select(census, weaver).toArray();
    census.gaps().forEach(gap -> log.say(Verbosity.WARNING, gap));
    String ending = (census.gaps().isEmpty() ? "." : "-incomplete.") + format.extension;
    try (Progress.Job job = progress.begin("Writing objects", indexes.length)) {
      return NewFiles.write(
          home.reports(),
          number -> String.format(Locale.ROOT, "Objects%05d%s", number, ending),
          out -> new ObjectRows(census).write(indexes, format, out, job::report));
    }
  }

  public String forget() {
    long hidden = censusTaker.take().indexes().count();
    forgottenUpTo = registry.lastSerial();
    return "Lists now leave out the "
        + Plural.of(hidden, "object")
        + " alive so far. To undo that: obj list remember";
  }

  public String remember() {
    forgottenUpTo = 0;
    return "Lists show all objects again.";
  }

  private static int[] firstRows(Census census, int[] indexes, ClassCounts.Order order, int count) {
    return order != ClassCounts.Order.NAME
        ? Arrays.copyOf(indexes, count)
        : Arrays.stream(indexes)
            .mapToObj(index -> Map.entry(census.name(index), index))
            .sorted(Map.Entry.comparingByKey(String.CASE_INSENSITIVE_ORDER))
            .limit(count)
            .mapToInt(Map.Entry::getValue)
            .toArray();
  }

  /** Data has no place for a note, so it is whole or refused. */
  private static void checkFitsData(Census census, int rows) {
    if (!census.gaps().isEmpty()) {
      throw new IllegalStateException(String.join("\n", census.gaps()));
    } else if (rows > MAX_DATA_ROWS) {
      throw new IllegalArgumentException(
          rows + " rows are too many for an answer. Give `obj dumpall` the same options.");
    }
  }

  private String notes(Census census, int rows) {
    List<String> notes = new ArrayList<>(census.gaps());
    if (rows > MAX_TEXT_ROWS) {
      notes.add(
          Plural.of(rows - MAX_TEXT_ROWS, "row")
              + " not shown. For all, give `obj dumpall` the same options.");
    }
    if (forgottenUpTo > 0) {
      notes.add("Older objects are hidden. To show them: obj list remember");
    }
    if (!registry.classes().hasRules()) {
      notes.add("Nothing is tracked. Try: track CLASS");
    }
    return notes.isEmpty() ? "" : "\n" + String.join("\n", notes);
  }
}
