package dev.catwalk.jmx;

import dev.catwalk.runtime.config.Config;
import dev.catwalk.runtime.config.Property;
import dev.catwalk.runtime.config.Tuning;
import dev.catwalk.runtime.value.Types;
import dev.catwalk.runtime.value.ValuePrinter;
import java.lang.invoke.MethodType;
import java.util.List;

/** The Config MBean, and one for each bound class. */
final class ConfigBeans {
  private ConfigBeans() {}

  static Bean config(Config config, Tuning tuning) {
    return new Bean("Fields that load from the ini files.")
        .attribute(
            "Changed",
            String[].class,
            "The defaults that a file or a change has set.",
            () -> tuning.changedValues().toArray(String[]::new))
        .operation("reload", String.class, "Reread the ini files.", given -> config.reload())
        .operation(
            "save",
            String.class,
            "Keep the changed defaults, in Saved/Config.",
            given -> tuning.save())
        .operation(
            "explain",
            String[].class,
            "Show a default, and each file and line behind it.",
            given -> Bean.lines(tuning.explain(given.required(0), given.required(1))),
            Bean.text("className", "A bound class, such as Enemy."),
            Bean.text("field", "One of its config properties."));
  }

  /** JConsole can edit numbers, booleans and text, so every other type shows as ini text. */
  static Bean ofClass(Class<?> bound, List<Property> properties, Tuning tuning) {
    Bean bean =
        new Bean("The defaults of " + bound.getName() + ". A change reaches its live objects too.");
    for (Property property : properties) {
      Class<?> type = Types.raw(property.type());
      boolean isPlain = (type.isPrimitive() && type != char.class) || type == String.class;
      bean.attribute(
          property.name(),
          isPlain ? MethodType.methodType(type).wrap().returnType() : String.class,
          property.type().getTypeName()
              + ". Empty while it is set by code and no object has been made.",
          () -> isPlain ? tuning.valueOf(bound, property) : tuning.defaultOf(bound, property),
          value ->
              tuning.set(
                  bound,
                  property.field(),
                  type == String.class ? ValuePrinter.quoted(value.toString()) : value.toString()));
    }
    return bean;
  }
}
