<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.kibitz</groupId>
    <artifactId>kibitz</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>kibitz-engine</artifactId>
  <description>UCI engine processes, their pool and its cache</description>

  <dependencies>
    <dependency>
      <groupId>org.kibitz</groupId>
      <artifactId>kibitz-chess</artifactId>
    </dependency>
    <dependency>
      <groupId>org.kibitz</groupId>
      <artifactId>kibitz-events</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.ben-manes.caffeine</groupId>
      <artifactId>caffeine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.kibitz</groupId>
      <artifactId>kibitz-chess</artifactId>
      <type>test-jar</type>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
    </dependency>
  </dependencies>
</project>
