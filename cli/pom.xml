<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.kibitz</groupId>
    <artifactId>kibitz</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>kibitz-cli</artifactId>
  <description>The kibitz command: all services and a broker in one JVM</description>

  <dependencies>
    <dependency>
      <groupId>org.kibitz</groupId>
      <artifactId>kibitz-training</artifactId>
    </dependency>
    <dependency>
      <groupId>org.kibitz</groupId>
      <artifactId>kibitz-dashboard-service</artifactId>
    </dependency>
    <dependency>
      <groupId>org.kibitz</groupId>
      <artifactId>kibitz-chess</artifactId>
      <type>test-jar</type>
    </dependency>
  </dependencies>
</project>
