/** The SQL database of games, players and alerts, on SQLite or PostgreSQL: its writer, its queries and its retention. */
package org.kibitz.dashboard.archive;
