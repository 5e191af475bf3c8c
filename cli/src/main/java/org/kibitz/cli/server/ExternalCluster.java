package org.kibitz.cli.server;

import io.quarkus.runtime.configuration.DurationConverter;
import io.smallrye.config.ConfigValidationException;
import io.smallrye.config.ConfigValue;
import io.smallrye.config.PropertiesConfigSource;
import io.smallrye.config.SmallRyeConfig;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.kibitz.messaging.ClientSettings;
import org.kibitz.messaging.ClusterAdmin;
import org.kibitz.messaging.KafkaSettings;
import org.kibitz.messaging.TopicPlan;
import org.kibitz.messaging.TopicSetup;

/**
 * A Kafka cluster that this process has not started, with the settings that the services would read. A failure here is
 * one clear line, where the services would wait a minute and then print a stack trace.
 */
public final class ExternalCluster {
    private static final Duration TIMEOUT = Duration.ofSeconds(8);

    /** Above system properties, and above any converter that is found. */
    private static final int PRIORITY = 500;

    /** A logger that nothing refers to loses its level. The services set a level of their own when they start. */
    private static final Logger CLIENT_LOG = Logger.getLogger("org.apache.kafka");

    private final SmallRyeConfig config;
    private final KafkaSettings settings;

    /** @param chosen settings from the command line, which override system properties and the environment */
    public ExternalCluster(Map<String, String> chosen) {
        CLIENT_LOG.setLevel(Level.OFF);
        Map<String, String> literal = new HashMap<>(chosen);
        literal.replaceAll((name, value) -> Services.literal(value));
        try {
            config = new SmallRyeConfigBuilder()
                    .addDefaultSources()
                    .addDefaultInterceptors()
                    .withSources(new PropertiesConfigSource(literal, "the command line", PRIORITY))
                    .withConverter(Duration.class, PRIORITY, new DurationConverter())
                    .withMapping(KafkaSettings.class)
                    .build();
            settings = config.getConfigMapping(KafkaSettings.class);
        } catch (ConfigValidationException e) {
            String fault = e.getProblem(0).getMessage().replaceFirst(".*SRCFG\\d+: ", "");
            throw new IllegalArgumentException(fault.replace(" threw an Exception whilst being converted", ":"), e);
        }
    }

    public TopicPlan plan() {
        return TopicPlan.of(settings);
    }

    /** A copy of the address and the credentials. */
    public Map<String, Object> clientSettings() {
        return ClientSettings.read(config, settings.clientConfig());
    }

    public String address() {
        return String.valueOf(clientSettings().get(ClientSettings.ADDRESS));
    }

    /** Whether a setting names the cluster, so that the address is not just the default. */
    boolean isNamed() {
        return ClientSettings.given(config, settings.clientConfig()).containsKey(ClientSettings.ADDRESS);
    }

    /** A setting that the user has given, as opposed to a default. */
    <T> Optional<T> chosen(String setting, Function<String, T> parser) {
        ConfigValue value = config.getConfigValue(setting);
        return Optional.ofNullable(value.getSourceOrdinal() > 0 ? value.getValue() : null)
                .filter(text -> !text.isBlank())
                .map(parser);
    }

    /** Throws unless the cluster answers and accepts the credentials. */
    public void check() {
        new ClusterAdmin(clientSettings(), TIMEOUT).close();
    }

    /** Makes the missing topics and checks the others, as a service does when it starts. */
    public Map<String, TopicSetup.Found> setUpTopics(Consumer<String> warn) {
        TopicPlan plan = plan();
        try (ClusterAdmin admin = new ClusterAdmin(clientSettings(), TIMEOUT)) {
            return new TopicSetup(admin, plan, warn).run(settings.alterTopics());
        }
    }
}
