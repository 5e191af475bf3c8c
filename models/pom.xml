<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.kibitz</groupId>
    <artifactId>kibitz</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>kibitz-models</artifactId>
  <description>Loads a model and its card, and predicts in batches</description>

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
      <groupId>net.java.dev.jna</groupId>
      <artifactId>jna</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.kibitz</groupId>
      <artifactId>kibitz-chess</artifactId>
      <type>test-jar</type>
    </dependency>
  </dependencies>
</project>
