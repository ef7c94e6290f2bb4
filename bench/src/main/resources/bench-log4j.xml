<?xml version="1.0" encoding="UTF-8"?>
<Configuration>
  <Appenders>
    <RandomAccessFile name="file" fileName="peer.log" immediateFlush="false">
      <PatternLayout pattern="[%d{yyyy.MM.dd-HH.mm.ss:SSS}{UTC}][  0]%c: Verbose: %m%n" alwaysWriteExceptions="false"/>
    </RandomAccessFile>
  </Appenders>
  <Loggers>
    <Root level="${sys:bench.level}" includeLocation="false">
      <AppenderRef ref="file"/>
    </Root>
  </Loggers>
</Configuration>
