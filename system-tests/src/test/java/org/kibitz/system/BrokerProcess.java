package org.kibitz.system;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.Logger;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.Feature;
import org.apache.kafka.server.common.MetadataVersion;

/** A broker that can be killed, set up by its environment as Kafka's image is. */
final class BrokerProcess {
    private BrokerProcess() {}

    public static void main(String... args) throws Exception {
        Logger.getLogger("").setLevel(java.util.logging.Level.SEVERE);
        KafkaConfig settings = Deployed.broker(System.getenv());
        String log = System.getenv("KAFKA_LOG_DIRS");
        if (!Files.exists(Path.of(log, "meta.properties"))) {
            new Formatter()
                    .setSupportedFeatures(Feature.PRODUCTION_FEATURES)
                    .setReleaseVersion(MetadataVersion.latestProduction())
                    .setNodeId(settings.nodeId())
                    .setClusterId(System.getenv("CLUSTER_ID"))
                    .setControllerListenerName(System.getenv("KAFKA_CONTROLLER_LISTENER_NAMES"))
                    .setDirectories(List.of(log))
                    .setMetadataLogDirectory(log)
                    .run();
        }
        KafkaRaftServer server = new KafkaRaftServer(settings, Time.SYSTEM);
        server.startup();
        server.awaitShutdown();
    }
}
