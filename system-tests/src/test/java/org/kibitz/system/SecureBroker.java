package org.kibitz.system;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.kibitz.cli.server.EmbeddedBroker;
import org.kibitz.cli.server.Ports;
import org.kibitz.testing.Docker;

/** A broker with SASL over TLS and ACLs. The user {@code admin} may do anything, and {@code kibitz} nothing yet. */
final class SecureBroker implements AutoCloseable {
    /** With signs that a reader of settings might take for an expression. */
    static final String PASSWORD = "a$$b${c}";

    private static final String STORE_PASSWORD = "for-a-test";
    private static final String LOGIN = "org.apache.kafka.common.security.plain.PlainLoginModule required ";

    private final Path folder;
    private final Path keys;
    private final int port = Ports.free();
    private DockerBroker container;
    private EmbeddedBroker embedded;

    SecureBroker(Path folder) throws Exception {
        this.folder = folder;
        keys = folder.resolve("broker.p12");
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        List<String> command = List.of(
                keytool,
                "-genkeypair",
                "-keyalg",
                "EC",
                "-dname",
                "CN=test",
                "-ext",
                "SAN=ip:" + Ports.LOOPBACK,
                "-storepass",
                STORE_PASSWORD,
                "-keystore",
                keys.toString());
        new Launched(command, Map.of(), "").result();
        start();
    }

    void start() throws IOException {
        if (!Docker.runs()) {
            embedded = EmbeddedBroker.start(folder.resolve("kafka"), port, settings());
            return;
        }
        if (container == null) {
            container = new DockerBroker(port, settings(), keys);
        }
        container.start();
    }

    /** Keeps the data for the next start. */
    void stop() {
        if (container == null) {
            embedded.close();
        } else {
            container.kill();
        }
    }

    private Map<String, String> settings() {
        Map<String, String> settings = new HashMap<>(trust());
        settings.put("listener.security.protocol.map", "PLAINTEXT:SASL_SSL,CONTROLLER:PLAINTEXT");
        settings.put("inter.broker.listener.name", "PLAINTEXT");
        settings.put("sasl.enabled.mechanisms", "PLAIN");
        settings.put("sasl.mechanism.inter.broker.protocol", "PLAIN");
        settings.put(
                "listener.name.plaintext.plain.sasl.jaas.config",
                LOGIN
                        + "username=admin password=\"%1$s\" user_admin=\"%1$s\" user_kibitz=\"%1$s\";"
                                .formatted(PASSWORD));
        settings.put("ssl.keystore.location", keys.toString());
        settings.put("ssl.keystore.password", STORE_PASSWORD);
        settings.put("authorizer.class.name", "org.apache.kafka.metadata.authorizer.StandardAuthorizer");
        // The broker reaches its controller with no login.
        settings.put("super.users", "User:admin;User:ANONYMOUS");
        return settings;
    }

    Properties client(String user, String password) {
        Properties settings = new Properties();
        settings.putAll(trust());
        settings.put("bootstrap.servers", Ports.LOOPBACK + ":" + port);
        settings.put("security.protocol", "SASL_SSL");
        settings.put("sasl.mechanism", "PLAIN");
        settings.put("sasl.jaas.config", LOGIN + "username=%s password=\"%s\";".formatted(user, password));
        return settings;
    }

    /** The option that names a file with these settings. */
    String option(Properties client) throws IOException {
        Path file = Files.createTempFile(folder, "client", ".properties");
        try (Writer out = Files.newBufferedWriter(file)) {
            client.store(out, null);
        }
        return "--kafka-config=" + file;
    }

    private Map<String, String> trust() {
        return Map.of("ssl.truststore.location", keys.toString(), "ssl.truststore.password", STORE_PASSWORD);
    }

    @Override
    public void close() {
        if (container == null) {
            embedded.close();
        } else {
            container.close();
        }
    }
}
