package org.kibitz.messaging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.smallrye.config.Expressions;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.apache.kafka.clients.CommonClientConfigs;
import org.eclipse.microprofile.config.Config;

/**
 * The settings that every Kafka client of the process gets: address and credentials. Quarkus's own map of them is not
 * used, as it adds a group outside the prefix, which an ACL would deny, and expands the dollar signs in a password.
 */
public final class ClientSettings {
    public static final String ADDRESS = CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG;

    private static final String DEFAULT_ADDRESS = "127.0.0.1:9092";
    private static final String PREFIX = "kafka.";

    /** These are each client's own, and a file that was written for some other program may have them. */
    private static final List<String> OF_ONE_CLIENT =
            List.of("group.id", "group.instance.id", "transactional.id", "application.id", "auto.offset.reset");

    private ClientSettings() {}

    /** Those of the file, and over them those that start with {@code kafka.} or {@code KAFKA_}. */
    public static Map<String, Object> given(Config config, Optional<Path> file) {
        Map<String, Object> settings = new HashMap<>();
        file.map(ClientSettings::load)
                .ifPresent(all -> all.forEach((name, value) -> settings.put((String) name, value)));
        for (String name : config.getPropertyNames()) {
            String dotted = name.toLowerCase(Locale.ROOT).replace('_', '.');
            if (dotted.startsWith(PREFIX)) {
                String value = Expressions.withoutExpansion(() -> config.getConfigValue(dotted))
                        .getValue();
                if (value != null) {
                    settings.put(dotted.substring(PREFIX.length()), value);
                }
            }
        }
        OF_ONE_CLIENT.forEach(settings::remove);
        return settings;
    }

    /** The given ones, with the embedded broker's usual address if they have none. */
    public static Map<String, Object> read(Config config, Optional<Path> file) {
        Map<String, Object> settings = given(config, file);
        settings.putIfAbsent(ADDRESS, DEFAULT_ADDRESS);
        return settings;
    }

    private static Properties load(Path file) {
        Properties settings = new Properties();
        try {
            settings.load(new StringReader(text(file)));
        } catch (IOException | IllegalArgumentException e) {
            String cause = e instanceof NoSuchFileException ? "no such file" : e.toString();
            throw new ClusterException("Cannot read the Kafka client settings in " + file + ": " + cause + ".");
        }
        return settings;
    }

    private static String text(Path file) throws IOException {
        try {
            return Files.readString(file, UTF_8);
        } catch (CharacterCodingException e) {
            return Files.readString(file, ISO_8859_1);
        }
    }
}
