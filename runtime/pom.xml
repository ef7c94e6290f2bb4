<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.catwalk</groupId>
    <artifactId>catwalk-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>catwalk-runtime</artifactId>
  <description>The model and its commands. It knows neither bytecode nor JMX.</description>

  <dependencies>
    <dependency>
      <groupId>dev.catwalk</groupId>
      <artifactId>catwalk-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>2.21.4</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
        <includes>
          <include>**/version.txt</include>
        </includes>
      </resource>
      <resource>
        <directory>src/main/resources</directory>
        <excludes>
          <exclude>**/version.txt</exclude>
        </excludes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- In a game, the agent grants this to its own class loader. -->
          <argLine>--add-exports java.base/jdk.internal.misc=ALL-UNNAMED</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
