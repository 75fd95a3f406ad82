<?xml version="1.0" encoding="UTF-8"?>
<!-- A user's project that shrinks the installed jar. .ci/shrinkers builds it. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>shrunk</artifactId>
  <version>1</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- Release 17 would hide the KEM API. -->
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
  </properties>

  <!-- Google publishes R8 in its own repository, which is asked last. -->
  <repositories>
    <repository>
      <id>central</id>
      <url>https://repo.maven.apache.org/maven2</url>
    </repository>
    <repository>
      <id>google</id>
      <url>https://maven.google.com</url>
    </repository>
  </repositories>

  <dependencies>
    <dependency>
      <groupId>dev.ntrusves</groupId>
      <artifactId>ntrusves</artifactId>
      <version>0.2.0</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>shrunk</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <stripVersion>true</stripVersion>
          <artifactItems>
            <artifactItem>
              <groupId>com.android.tools</groupId>
              <artifactId>r8</artifactId>
              <version>8.5.35</version>
            </artifactItem>
            <artifactItem>
              <groupId>dev.ntrusves</groupId>
              <artifactId>ntrusves</artifactId>
            </artifactItem>
          </artifactItems>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <configuration>
          <minimizeJar>true</minimizeJar>
        </configuration>
        <executions>
          <execution>
            <id>minimized</id>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>target/minimized.jar</outputFile>
            </configuration>
          </execution>
          <execution>
            <id>relocated</id>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>target/relocated.jar</outputFile>
              <relocations>
                <relocation>
                  <pattern>dev.ntrusves</pattern>
                  <shadedPattern>example.ntru</shadedPattern>
                </relocation>
              </relocations>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
