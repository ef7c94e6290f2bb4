package dev.catwalk.runtime;

import dev.catwalk.runtime.config.BindRules;
import dev.catwalk.runtime.config.Config;
import dev.catwalk.runtime.config.Tuning;
import dev.catwalk.runtime.rule.Rules;
import dev.catwalk.runtime.value.Converter;

/** Wires config properties, at the first {@code bind} rule, command or MBean. */
public final class Configuration {
  public final Config config;
  public final Tuning tuning;

  final Converter converter;
  final BindRules bindRules;

  Configuration(Catwalk catwalk) {
    Host host = catwalk.host;
    converter = new Converter(catwalk.layouts, host.opener());
    Config.Services services =
        new Config.Services(
            host.cells(),
            host.weaver(),
            host.workers(),
            catwalk.layouts,
            host.classFiles(),
            converter,
            catwalk.layers,
            catwalk.log,
            catwalk.registry,
            catwalk.relations,
            catwalk.discovery,
            catwalk.gameThread);
    config = new Config(services);
    tuning = new Tuning(config, host.weaver());
    bindRules =
        new BindRules(
            config,
            services,
            catwalk.members,
            className -> catwalk.rules.addImplied("track", className, Rules.Origin.API));
  }
}
