<!-- For the test games that use Log4j. An event of the town passes two configurations. -->
<Configuration>
  <Appenders>
    <Console name="out">
      <PatternLayout pattern="%level %logger %message%n"/>
    </Console>
  </Appenders>
  <Loggers>
    <Logger name="town" level="INFO"/>
    <Root level="INFO">
      <AppenderRef ref="out"/>
    </Root>
  </Loggers>
</Configuration>
