package org.kibitz.cli.server;

import io.quarkus.runtime.configuration.DurationConverter;
import io.smallrye.config.ConfigValidationException;
import io.smallrye.config.PropertiesConfigSource;
import io.smallrye.config.SmallRyeConfig;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.kibitz.messaging.ClientSettings;
import org.kibitz.messaging.ClusterAdmin;
import org.kibitz.messaging.KafkaSettings;
import org.kibitz.messaging.TopicPlan;
import org.kibitz.messaging.TopicSetup;

/**
 * A cluster that this process has not started, with the settings that the services would have for it. What fails here
 * gives one clear line, where the services would wait a minute and then print a stack trace.
 */
public final class OutsideBroker {
    public static final Duration PATIENCE = Duration.ofSeconds(8);

    /** Above system properties, and above any converter that is found. */
    private static final int FIRST = 500;

    /** Held, or it would lose its level. The services set a level of their own when they start. */
    private static final Logger CLIENT_LOG = Logger.getLogger("org.apache.kafka");

    private final SmallRyeConfig config;
    private final KafkaSettings settings;

    /** @param chosen settings from the command line, which override system properties and the environment */
    public OutsideBroker(Map<String, String> chosen) {
        CLIENT_LOG.setLevel(Level.OFF);
        Map<String, String> literal = new HashMap<>(chosen);
        literal.replaceAll((name, value) -> Services.literal(value));
        try {
            config = new SmallRyeConfigBuilder()
                    .addDefaultSources()
                    .addDefaultInterceptors()
                    .withSources(new PropertiesConfigSource(literal, "the command line", FIRST))
                    .withConverter(Duration.class, FIRST, new DurationConverter())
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

    /** Null if no setting names one. */
    @Nullable
    Duration chosenRetention() {
        return isChosen(RetentionOption.SETTING) ? settings.retention() : null;
    }

    boolean isChosen(String setting) {
        // The mapping's default is a source too, and the last.
        return config.getConfigValue(setting).getSourceOrdinal() > 0;
    }

    /** Returns if the cluster answers and takes the credentials. */
    public void check() {
        new ClusterAdmin(clientSettings(), PATIENCE).close();
    }

    /** Makes the missing topics and checks the others, as a service does when it starts. */
    public Map<String, TopicSetup.Found> setUpTopics(Consumer<String> warn) {
        TopicPlan plan = plan();
        try (ClusterAdmin admin = new ClusterAdmin(clientSettings(), PATIENCE)) {
            return new TopicSetup(admin, plan, warn).run(settings.alterTopics());
        }
    }
}
