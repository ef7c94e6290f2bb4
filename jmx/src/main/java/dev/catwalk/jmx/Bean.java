package dev.catwalk.jmx;

import dev.catwalk.runtime.base.Failures;
import dev.catwalk.runtime.text.Plural;
import dev.catwalk.runtime.text.Typos;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.management.Attribute;
import javax.management.AttributeList;
import javax.management.AttributeNotFoundException;
import javax.management.DynamicMBean;
import javax.management.MBeanAttributeInfo;
import javax.management.MBeanInfo;
import javax.management.MBeanNotificationInfo;
import javax.management.MBeanOperationInfo;
import javax.management.MBeanParameterInfo;
import javax.management.ReflectionException;
import org.jspecify.annotations.Nullable;

/** An MBean put together from functions, with a name and a description for every part. */
class Bean implements DynamicMBean {
  private final Map<String, Property> attributes = new LinkedHashMap<>();
  private final List<Operation> operations = new ArrayList<>();
  private final String description;

  private record Property(
      MBeanAttributeInfo info, Supplier<?> getter, @Nullable Consumer<Object> setter) {}

  private record Operation(MBeanOperationInfo info, Function<Given, ?> action) {}

  Bean(String description) {
    this.description = description;
  }

  static MBeanParameterInfo text(String name, String description) {
    return new MBeanParameterInfo(name, String.class.getName(), description);
  }

  static MBeanParameterInfo number(String name, String description) {
    return new MBeanParameterInfo(name, "int", description);
  }

  /** JConsole shows an array of lines in a monospaced font, which tables need. */
  static String[] lines(String text) {
    return text.lines().toArray(String[]::new);
  }

  <T> Bean attribute(String name, Class<T> type, String about, Supplier<T> getter) {
    return attribute(name, type, about, getter, null);
  }

  Bean attribute(
      String name,
      Class<?> type,
      String about,
      Supplier<?> getter,
      @Nullable Consumer<Object> setter) {
    MBeanAttributeInfo info =
        new MBeanAttributeInfo(name, type.getName(), about, true, setter != null, false);
    attributes.put(name, new Property(info, getter, setter));
    return this;
  }

  <T> Bean operation(
      String name,
      Class<T> result,
      String about,
      Function<Given, T> action,
      MBeanParameterInfo... parameters) {
    MBeanOperationInfo info =
        new MBeanOperationInfo(
            name, about, parameters, result.getName(), MBeanOperationInfo.ACTION_INFO);
    operations.add(new Operation(info, action));
    return this;
  }

  @Override
  public MBeanInfo getMBeanInfo() {
    return new MBeanInfo(
        DynamicMBean.class.getName(),
        description,
        attributes.values().stream().map(Property::info).toArray(MBeanAttributeInfo[]::new),
        null,
        operations.stream().map(Operation::info).toArray(MBeanOperationInfo[]::new),
        getNotificationInfo());
  }

  MBeanNotificationInfo[] getNotificationInfo() {
    return new MBeanNotificationInfo[0];
  }

  @Override
  public @Nullable Object getAttribute(String name) throws AttributeNotFoundException {
    return guarded(property(name).getter);
  }

  @Override
  public void setAttribute(Attribute attribute) throws AttributeNotFoundException {
    Consumer<Object> setter = property(attribute.getName()).setter;
    if (setter == null) {
      throw new AttributeNotFoundException(attribute.getName() + " is read-only.");
    }
    guarded(
        () -> {
          setter.accept(Objects.requireNonNullElse(attribute.getValue(), ""));
          return attribute;
        });
  }

  @Override
  public AttributeList getAttributes(String[] names) {
    AttributeList values = new AttributeList();
    for (String name : names) {
      try {
        values.add(new Attribute(name, getAttribute(name)));
      } catch (AttributeNotFoundException | RuntimeException e) {
        // JMX reports an attribute that failed by leaving it out.
      }
    }
    return values;
  }

  @Override
  public AttributeList setAttributes(AttributeList wanted) {
    AttributeList done = new AttributeList();
    for (Attribute attribute : wanted.asList()) {
      try {
        setAttribute(attribute);
        done.add(attribute);
      } catch (AttributeNotFoundException | RuntimeException e) {
        // JMX reports an attribute that failed by leaving it out.
      }
    }
    return done;
  }

  @Override
  public @Nullable Object invoke(
      String name, Object @Nullable [] arguments, String @Nullable [] signature)
      throws ReflectionException {
    List<@Nullable Object> values = arguments == null ? List.of() : Arrays.asList(arguments);
    for (Operation operation : operations) {
      MBeanParameterInfo[] parameters = operation.info.getSignature();
      if (operation.info.getName().equals(name) && parameters.length == values.size()) {
        return guarded(() -> operation.action.apply(new Given(List.of(parameters), values)));
      }
    }
    throw new ReflectionException(
        new NoSuchMethodException(name + " with " + Plural.of(values.size(), "argument")));
  }

  private Property property(String name) throws AttributeNotFoundException {
    Property property = attributes.get(name);
    if (property == null) {
      throw new AttributeNotFoundException(
          Typos.unknown("attribute", name, attributes.keySet()).getMessage());
    }
    return property;
  }

  /** The cause is left behind, since the client may not have its class. */
  @SuppressWarnings("UnusedException")
  private static @Nullable Object guarded(Supplier<?> action) {
    try {
      return action.get();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(Failures.explain(e));
    } catch (RuntimeException | LinkageError e) {
      throw new IllegalStateException(Failures.explain(e));
    }
  }
}
