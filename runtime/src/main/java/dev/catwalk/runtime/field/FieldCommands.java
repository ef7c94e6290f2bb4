package dev.catwalk.runtime.field;

import dev.catwalk.runtime.command.Command;
import dev.catwalk.runtime.command.Usage;
import java.util.List;

/** The commands that read and write fields. */
public final class FieldCommands {
  private FieldCommands() {}

  public static List<Command> of(FieldReader reader, FieldWriter writer) {
    return List.of(
        new Command(
            new Usage(
                "obj dump",
                "OBJECT",
                "Show an object's fields, by declaring class.",
                "obj dump Hero_0"),
            arguments -> reader.dump(arguments.value(0))),
        new Command(
            new Usage(
                "get",
                "WHAT FIELD",
                "Show a field of an object, or a class's static field or default.",
                "get Hero_0 position.x",
                "get Level spawnRate"),
            arguments -> reader.get(arguments.value(0), arguments.value(1))),
        new Command(
            new Usage(
                "getall",
                "CLASS FIELD [all]",
                "Show a field of every instance.",
                "getall Enemy HP"),
            arguments ->
                reader.getAll(arguments.value(0), arguments.value(1), arguments.has("all"))),
        new Command(
            new Usage(
                "set",
                "WHAT FIELD VALUE...",
                "Write a field between frames. On a class, also that of its live instances.",
                "set Hero_0 HP 100",
                "set Enemy speed 2.5",
                "set Hero_0 position (X=1,Y=2)"),
            arguments -> writer.set(arguments.value(0), arguments.value(1), arguments.value(2))));
  }
}
