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
    <jline.version>4.6.0</jline.version>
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
      <groupId>org.jline</groupId>
      <artifactId>jline-reader</artifactId>
      <version>${jline.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal-jni</artifactId>
      <version>${jline.version}</version>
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
      <groupId>org.apache.felix</groupId>
      <artifactId>org.apache.felix.framework</artifactId>
      <version>7.0.5</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jacoco</groupId>
      <artifactId>org.jacoco.agent</artifactId>
      <version>0.8.16</version>
      <classifier>runtime</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.mockito</groupId>
      <artifactId>mockito-core</artifactId>
      <version>5.24.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jetbrains.kotlin</groupId>
      <artifactId>kotlin-compiler-embeddable</artifactId>
      <version>2.2.21</version>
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
                    <exclude>%regex[META-INF/(?!jline/providers/).*]</exclude>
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
                <java classname="dev.catwalk.agent.build.LambdasToClasses" classpathref="maven.compile.classpath" fork="true" failonerror="true">
                  <jvmarg value="-XX:TieredStopAtLevel=1"/>
                  <arg file="${project.build.directory}/private-classes.jar"/>
                </java>
                <delete file="${project.build.directory}/catwalk.jar"/>
                <!-- Renamed straight from a jar, each entry would open that jar anew. -->
                <delete dir="${project.build.directory}/private-classes"/>
                <unzip src="${project.build.directory}/private-classes.jar" dest="${project.build.directory}/private-classes">
                  <patternset excludes="META-INF/MANIFEST.MF,dev/catwalk/agent/build/"/>
                  <globmapper from="*" to="catwalk-private/*.bin"/>
                </unzip>
                <jar destfile="${project.build.directory}/catwalk.jar" filesonly="true">
                  <manifest>
                    <attribute name="Main-Class" value="dev.catwalk.boot.Launcher"/>
                    <attribute name="Premain-Class" value="dev.catwalk.boot.Launcher"/>
                    <attribute name="Agent-Class" value="dev.catwalk.boot.Launcher"/>
                    <attribute name="Can-Retransform-Classes" value="true"/>
                    <!-- For the console's terminal. It counts only under java -jar, so never in a game. -->
                    <attribute name="Enable-Native-Access" value="ALL-UNNAMED"/>
                    <attribute name="Implementation-Version" value="${project.version}"/>
                  </manifest>
                  <fileset dir="${project.build.directory}/boot-classes"/>
                  <fileset dir="${project.build.directory}/private-classes"/>
                </jar>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>release</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="top" value="catwalk-${project.version}"/>
                <delete file="${project.build.directory}/${top}.zip"/>
                <zip destfile="${project.build.directory}/${top}.zip">
                  <zipfileset file="${project.build.directory}/catwalk.jar" prefix="${top}"/>
                  <zipfileset file="${dev.catwalk:catwalk-api:jar}" fullpath="${top}/catwalk-api.jar"/>
                  <zipfileset dir="src/release" includes="catwalk" prefix="${top}" filemode="755"/>
                  <zipfileset dir="src/release" excludes="catwalk" prefix="${top}"/>
                  <zipfileset dir=".." includes="README.md docs/**" prefix="${top}"/>
                  <!-- This library carries its own licences. The others' are in src/release. -->
                  <mappedresources>
                    <zipfileset src="${com.fasterxml.jackson.core:jackson-core:jar}" includes="META-INF/*LICENSE* META-INF/NOTICE*"/>
                    <globmapper from="META-INF/*" to="${top}/licenses/jackson-core/*"/>
                  </mappedresources>
                </zip>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <!-- These toolkits clash with the test class path. The tests compile src/toolkits against them. -->
        <executions>
          <execution>
            <id>prometheus</id>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <artifact>io.prometheus.jmx:jmx_prometheus_javaagent:1.0.1</artifact>
              <outputDirectory>${project.build.directory}/prometheus</outputDirectory>
              <stripVersion>true</stripVersion>
            </configuration>
          </execution>
          <execution>
            <id>javafx</id>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/toolkits/javafx</outputDirectory>
              <artifactItems>
                <artifactItem>
                  <groupId>org.openjfx</groupId>
                  <artifactId>javafx-base</artifactId>
                  <version>21.0.12</version>
                  <classifier>linux</classifier>
                </artifactItem>
                <artifactItem>
                  <groupId>org.openjfx</groupId>
                  <artifactId>javafx-graphics</artifactId>
                  <version>21.0.12</version>
                  <classifier>linux</classifier>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
          <execution>
            <id>jogl</id>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/toolkits/jogl</outputDirectory>
              <artifactItems>
                <artifactItem>
                  <groupId>org.jogamp.jogl</groupId>
                  <artifactId>jogl-all</artifactId>
                  <version>2.6.0</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.jogamp.jogl</groupId>
                  <artifactId>jogl-all</artifactId>
                  <version>2.6.0</version>
                  <classifier>natives-linux-amd64</classifier>
                </artifactItem>
                <artifactItem>
                  <groupId>org.jogamp.gluegen</groupId>
                  <artifactId>gluegen-rt</artifactId>
                  <version>2.6.0</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.jogamp.gluegen</groupId>
                  <artifactId>gluegen-rt</artifactId>
                  <version>2.6.0</version>
                  <classifier>natives-linux-amd64</classifier>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
          <execution>
            <id>sdl</id>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/toolkits/sdl</outputDirectory>
              <artifactItems>
                <artifactItem>
                  <groupId>org.lwjgl</groupId>
                  <artifactId>lwjgl</artifactId>
                  <version>3.4.3</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.lwjgl</groupId>
                  <artifactId>lwjgl</artifactId>
                  <version>3.4.3</version>
                  <classifier>natives-linux</classifier>
                </artifactItem>
                <artifactItem>
                  <groupId>org.lwjgl</groupId>
                  <artifactId>lwjgl-sdl</artifactId>
                  <version>3.4.3</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.lwjgl</groupId>
                  <artifactId>lwjgl-sdl</artifactId>
                  <version>3.4.3</version>
                  <classifier>natives-linux</classifier>
                </artifactItem>
                <artifactItem>
                  <groupId>org.lwjgl</groupId>
                  <artifactId>lwjgl-opengl</artifactId>
                  <version>3.4.3</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.lwjgl</groupId>
                  <artifactId>lwjgl-opengl</artifactId>
                  <version>3.4.3</version>
                  <classifier>natives-linux</classifier>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
          <execution>
            <id>lwjgl2</id>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/toolkits/lwjgl2</outputDirectory>
              <artifactItems>
                <artifactItem>
                  <groupId>com.badlogicgames.gdx</groupId>
                  <artifactId>gdx-backend-lwjgl</artifactId>
                  <version>1.14.0</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.jmonkeyengine</groupId>
                  <artifactId>jme3-lwjgl</artifactId>
                  <version>3.5.2-stable</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.jmonkeyengine</groupId>
                  <artifactId>lwjgl</artifactId>
                  <version>2.9.5</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.jmonkeyengine</groupId>
                  <artifactId>lwjgl-platform</artifactId>
                  <version>2.9.5</version>
                  <classifier>natives-linux</classifier>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <excludedGroups>${excludedTags}</excludedGroups>
          <!-- Some tests have accents in their paths. -->
          <environmentVariables>
            <LC_ALL>C.UTF-8</LC_ALL>
          </environmentVariables>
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
