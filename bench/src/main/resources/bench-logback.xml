<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <appender name="file" class="ch.qos.logback.core.FileAppender">
    <file>peer.log</file>
    <immediateFlush>false</immediateFlush>
    <bufferSize>256KB</bufferSize>
    <encoder>
      <pattern>[%d{yyyy.MM.dd-HH.mm.ss:SSS,UTC}][  0]%c: Verbose: %m%n%nopex</pattern>
    </encoder>
  </appender>
  <appender name="async" class="ch.qos.logback.classic.AsyncAppender">
    <queueSize>65536</queueSize>
    <discardingThreshold>0</discardingThreshold>
    <maxFlushTime>0</maxFlushTime>
    <appender-ref ref="file"/>
  </appender>
  <root level="${bench.level}">
    <appender-ref ref="${bench.appender}"/>
  </root>
</configuration>
