package org.kibitz.messaging;

import io.smallrye.common.annotation.Identifier;
import io.smallrye.reactive.messaging.ClientCustomizer;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.eclipse.microprofile.config.Config;

/**
 * Gives every SmallRye channel the settings of Kibitz's other Kafka clients; a channel's own settings override them.
 * Because this bean needs the {@link Cluster}, the topics exist before any channel starts.
 */
@Singleton
class ChannelConfig implements ClientCustomizer<Map<String, Object>> {
    private final Cluster cluster;

    ChannelConfig(Cluster cluster) {
        this.cluster = cluster;
    }

    /** Replaces the map that Quarkus would build; see {@link ClientSettings}. */
    @Produces
    @Singleton
    @Identifier("default-kafka-broker")
    Map<String, Object> defaults() {
        return Map.of(
                ClientSettings.ADDRESS, String.valueOf(cluster.clientSettings().get(ClientSettings.ADDRESS)));
    }

    @Override
    public Map<String, Object> customize(String channel, Config channelConfig, Map<String, Object> client) {
        boolean incoming = client.containsKey(ConsumerConfig.GROUP_ID_CONFIG);
        Map<String, Object> shared = incoming ? cluster.consumerSettings() : cluster.producerSettings();
        shared.forEach((name, value) -> {
            if (channelConfig.getOptionalValue(name, String.class).isEmpty()) {
                client.put(name, String.valueOf(value));
            }
        });
        if (!incoming) {
            // A channel's retries=0 is meant for SmallRye's retries, which reorder. The producer's keep the order.
            client.put(ProducerConfig.RETRIES_CONFIG, Integer.MAX_VALUE);
        }
        return client;
    }
}
