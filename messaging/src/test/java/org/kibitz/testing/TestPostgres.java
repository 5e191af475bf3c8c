package org.kibitz.testing;

import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;
import org.testcontainers.postgresql.PostgreSQLContainer;

/**
 * An empty PostgreSQL database, which closing drops. The tests of one JVM share a server: a container where Docker
 * runs, else the one that {@code KIBITZ_TEST_POSTGRES_PORT}, {@code _USER} and {@code _PASSWORD} give on loopback, else
 * a temporary cluster. With none of these the test skips, or fails under {@code CI=true}.
 */
public final class TestPostgres implements AutoCloseable {
    record Server(String host, int port, String user, String password) {
        String url(String database) {
            return "jdbc:postgresql://" + host + ":" + port + "/" + database;
        }

        void execute(String sql) throws SQLException {
            try (Connection connection = DriverManager.getConnection(url("postgres"), user, password);
                    Statement statement = connection.createStatement()) {
                statement.execute(sql);
            }
        }
    }

    private static Server shared;

    private final Server server;
    private final String name = "kibitz_" + UUID.randomUUID().toString().replace("-", "");

    private TestPostgres(Server server) throws SQLException {
        this.server = server;
        server.execute("CREATE DATABASE " + name);
    }

    public static synchronized TestPostgres create() throws IOException, SQLException {
        if (shared == null) {
            shared = start();
        }
        return new TestPostgres(shared);
    }

    private static Server start() throws IOException {
        if (Docker.runs()) {
            // Testcontainers removes it when the JVM ends.
            PostgreSQLContainer container = new PostgreSQLContainer("postgres:15");
            container.start();
            return new Server(
                    container.getHost(),
                    container.getMappedPort(PostgreSQLContainer.POSTGRESQL_PORT),
                    container.getUsername(),
                    container.getPassword());
        }
        String port = System.getenv("KIBITZ_TEST_POSTGRES_PORT");
        return port == null
                ? TemporaryCluster.start()
                : new Server(
                        "127.0.0.1",
                        Integer.parseInt(port),
                        System.getenv("KIBITZ_TEST_POSTGRES_USER"),
                        System.getenv("KIBITZ_TEST_POSTGRES_PASSWORD"));
    }

    /** The JDBC URL, without credentials. */
    public String url() {
        return server.url(name);
    }

    public String user() {
        return server.user();
    }

    public String password() {
        return server.password();
    }

    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url(), user(), password());
    }

    @Override
    public void close() throws SQLException {
        server.execute("DROP DATABASE " + name + " WITH (FORCE)");
    }
}
