package dev.catwalk.runtime.command;

import java.util.function.Function;

/**
 * A console command. The action returns the answer, or throws an IllegalArgumentException or
 * IllegalStateException whose message says what to do.
 */
public record Command(Usage usage, Function<Arguments, String> action) {}
