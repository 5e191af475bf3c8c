<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.kibitz</groupId>
    <artifactId>kibitz</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>kibitz-ingest-service</artifactId>
  <description>Turns any source into game updates</description>

  <dependencies>
    <dependency>
      <groupId>org.kibitz</groupId>
      <artifactId>kibitz-chess</artifactId>
    </dependency>
    <dependency>
      <groupId>org.kibitz</groupId>
      <artifactId>kibitz-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.kibitz</groupId>
      <artifactId>kibitz-http</artifactId>
    </dependency>
    <dependency>
      <groupId>org.kibitz</groupId>
      <artifactId>kibitz-messaging</artifactId>
    </dependency>
    <dependency>
      <groupId>org.kibitz</groupId>
      <artifactId>kibitz-chess</artifactId>
      <type>test-jar</type>
    </dependency>
    <!-- The sources' tests check what a consumer of the feature service would see. -->
    <dependency>
      <groupId>org.kibitz</groupId>
      <artifactId>kibitz-feature-service</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>io.smallrye</groupId>
        <artifactId>jandex-maven-plugin</artifactId>
      </plugin>
      <plugin>
        <groupId>io.quarkus</groupId>
        <artifactId>quarkus-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
