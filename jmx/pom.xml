<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.catwalk</groupId>
    <artifactId>catwalk-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>catwalk-jmx</artifactId>
  <description>Thin MBeans over the runtime.</description>

  <dependencies>
    <dependency>
      <groupId>dev.catwalk</groupId>
      <artifactId>catwalk-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
