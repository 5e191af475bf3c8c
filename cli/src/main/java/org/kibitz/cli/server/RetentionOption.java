package org.kibitz.cli.server;

import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.messaging.Retention;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** How long games are kept, as a Picocli mixin. */
public final class RetentionOption {
    static final String SETTING = "kibitz.kafka.retention";

    @Option(
            names = "--retention",
            paramLabel = "TIME",
            converter = Converter.class,
            description =
                    "How long a game is kept after its last event, such as 12h or 90d (default: the data folder's last, else 30d on the topics and forever in the database).")
    @Nullable
    Duration retention;

    static final class Converter implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            try {
                return Retention.parse(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }

    /** The same choice as the services' setting. */
    public Map<String, String> settings() {
        return retention == null ? Map.of() : Map.of(SETTING, retention.toString());
    }
}
