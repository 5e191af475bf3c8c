package org.kibitz.dashboard.shell;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.kibitz.dashboard.archive.ArchiveReader;
import org.kibitz.dashboard.archive.Database;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.messaging.Cluster;
import org.kibitz.messaging.Publisher;
import org.kibitz.messaging.TopicFollower;
import org.kibitz.messaging.TopicNames;

/** Runs the view's two readers. The service is ready once the view has caught up, while the archive can be written. */
@Readiness
@Singleton
class FeedLifecycle implements HealthCheck {
    private final GameView view;
    private final ArchiveFeed archiveFeed;
    private final ViewFeed viewFeed;
    private final TopicFollower rules;
    private final TopicFollower games;

    FeedLifecycle(
            Cluster cluster,
            GameView view,
            Database database,
            ArchivedPartitions partitions,
            ArchiveFeed archiveFeed,
            OperatorCommandLog commandLog,
            Publisher publisher,
            MeterRegistry metrics) {
        this.view = view;
        this.archiveFeed = archiveFeed;
        TopicNames names = cluster.names();
        ArchiveReader archive = new ArchiveReader(database.forBackground());
        RulesFeed rulesFeed = new RulesFeed(view, names, commandLog::note, publisher.deadLetters("dashboard", metrics));
        rulesFeed.restore(archive.operatorCommands());
        rules = new TopicFollower(cluster, "dashboard-rules", List.of(names.operator(), names.sources()), rulesFeed);
        viewFeed = new ViewFeed(view, archive, names, partitions::name, rules::caughtUp, metrics);
        games = new TopicFollower(cluster, "dashboard-view", ViewFeed.topics(names), viewFeed);
    }

    void start(@Observes StartupEvent event) {
        rules.start();
        games.start();
    }

    void stop(@Observes ShutdownEvent event) {
        viewFeed.stop();
        games.close();
        rules.close();
    }

    @Override
    public HealthCheckResponse call() {
        return HealthCheckResponse.named("dashboard-view")
                .withData("games", view.games())
                .status(view.caughtUp() && !archiveFeed.failing() && !view.isFull())
                .build();
    }
}
