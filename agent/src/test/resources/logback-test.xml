<!-- For the test games that use Logback. It also keeps ArchUnit's debug lines out of the build. -->
<configuration>
  <appender name="out" class="ch.qos.logback.core.ConsoleAppender">
    <encoder>
      <pattern>%level %logger %message%n</pattern>
    </encoder>
  </appender>
  <root level="INFO">
    <appender-ref ref="out"/>
  </root>
</configuration>
