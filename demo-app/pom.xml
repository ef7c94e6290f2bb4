<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.catwalk</groupId>
    <artifactId>catwalk-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>catwalk-demo-app</artifactId>
  <description>A small game to try Catwalk on. It imports nothing of Catwalk.</description>

  <build>
    <finalName>demo-app</finalName>
  </build>
</project>
