/** Connects the dashboard service to Kafka and HTTP: its consumers, routes, event streams and settings. */
package org.kibitz.dashboard.shell;
