package dev.catwalk.runtime;

import dev.catwalk.runtime.base.Cells;
import dev.catwalk.runtime.base.Health;
import dev.catwalk.runtime.base.Home;
import dev.catwalk.runtime.base.Workers;
import dev.catwalk.runtime.member.ClassFiles;
import dev.catwalk.runtime.probe.Dispatcher;
import dev.catwalk.runtime.probe.Weaver;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;

/**
 * What the agent gives the runtime.
 *
 * @param opener makes a class's package accessible to Catwalk
 * @param sizer an object's shallow size in bytes
 */
public record Host(
    Home home,
    List<String> iniOverrides,
    Cells cells,
    Health health,
    Workers workers,
    Dispatcher dispatcher,
    Weaver weaver,
    ClassFiles classFiles,
    Consumer<Class<?>> opener,
    ToLongFunction<Object> sizer) {}
