package org.kibitz.messaging;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.quarkus.runtime.configuration.DurationConverter;
import io.smallrye.config.SmallRyeConfig;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.kibitz.events.Topic;
import org.kibitz.events.Update;
import org.kibitz.feature.FeatureStage;
import org.kibitz.messaging.disk.DiskGuard;
import org.kibitz.messaging.disk.DiskSpace;

/** The feature stage alone, set up by system properties, in a process that a test can kill. */
final class StageProcess {
    private StageProcess() {}

    public static void main(String... args) {
        SmallRyeConfig config = new SmallRyeConfigBuilder()
                .addSystemSources()
                .addDefaultInterceptors()
                .withConverter(Duration.class, 200, new DurationConverter())
                .withMapping(KafkaSettings.class)
                .build();
        KafkaSettings settings = config.getConfigMapping(KafkaSettings.class);
        DiskGuard disk = new DiskGuard(Optional.empty(), folder -> new DiskSpace(folder, 1L << 40, 1L << 40));
        new Stages(new Cluster(config, settings), settings, new SimpleMeterRegistry(), disk)
                .start(new StagePlan<>("feature", List.of(Topic.UPDATES), Update.class, new FeatureStage()));
    }
}
