<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.catwalk</groupId>
    <artifactId>catwalk-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>catwalk-agent</artifactId>
  <description>The shipped jar: entry point, bridge, weaver, toolkit adapters and client.</description>

  <properties>
    <!-- Tests tagged "games" need Debian's games, and run only with -Pgames. -->
    <excludedTags>games</excludedTags>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.catwalk</groupId>
      <artifactId>catwalk-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.catwalk</groupId>
      <artifactId>catwalk-jmx</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <version>${asm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.logging.log4j</groupId>
      <artifactId>log4j-core</artifactId>
      <version>2.26.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.lmax</groupId>
      <artifactId>disruptor</artifactId>
      <version>4.0.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>ch.qos.logback</groupId>
      <artifactId>logback-classic</artifactId>
      <version>1.5.38</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-headless</artifactId>
      <version>1.14.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.catwalk</groupId>
      <artifactId>catwalk-demo-app</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.4.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-lwjgl3</artifactId>
      <version>1.14.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-platform</artifactId>
      <version>1.14.0</version>
      <classifier>natives-desktop</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-desktop</artifactId>
      <version>3.5.2-stable</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-lwjgl3</artifactId>
      <version>3.5.2-stable</version>
      <scope>test</scope>
      <exclusions>
        <!-- Both engines run on libGDX's newer LWJGL. -->
        <exclusion>
          <groupId>org.lwjgl</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-opengles</artifactId>
      <version>3.3.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-opengles</artifactId>
      <version>3.3.3</version>
      <classifier>natives-linux</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-opengles</artifactId>
      <version>3.3.3</version>
      <classifier>natives-linux-arm64</classifier>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <!-- An old JVM aborts on an agent class that is too new for it. -->
          <execution>
            <id>compile-boot</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <release>8</release>
              <compileSourceRoots>
                <root>${project.basedir}/src/boot/java</root>
              </compileSourceRoots>
              <outputDirectory>${project.build.directory}/boot-classes</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/private-classes.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <relocations>
                <!-- javac refuses to compile into java.lang, so the bridge moves there now. -->
                <relocation>
                  <pattern>dev.catwalk.agent.bridge.CatwalkBridge</pattern>
                  <shadedPattern>java.lang.CatwalkBridge</shadedPattern>
                </relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>META-INF/**</exclude>
                    <exclude>module-info.class</exclude>
                  </excludes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <!-- The jar joins the game's class path: rename all but the entry point out of its sight. -->
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <delete file="${project.build.directory}/catwalk.jar"/>
                <jar destfile="${project.build.directory}/catwalk.jar" filesonly="true">
                  <manifest>
                    <attribute name="Main-Class" value="dev.catwalk.boot.Launcher"/>
                    <attribute name="Premain-Class" value="dev.catwalk.boot.Launcher"/>
                    <attribute name="Agent-Class" value="dev.catwalk.boot.Launcher"/>
                    <attribute name="Can-Retransform-Classes" value="true"/>
                    <attribute name="Implementation-Version" value="${project.version}"/>
                  </manifest>
                  <fileset dir="${project.build.directory}/boot-classes"/>
                  <mappedresources>
                    <zipfileset src="${project.build.directory}/private-classes.jar" excludes="META-INF/"/>
                    <globmapper from="*" to="catwalk-private/*.bin"/>
                  </mappedresources>
                </jar>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <excludedGroups>${excludedTags}</excludedGroups>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>games</id>
      <properties>
        <excludedTags/>
      </properties>
    </profile>
  </profiles>
</project>
