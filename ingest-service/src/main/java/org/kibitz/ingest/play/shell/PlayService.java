package org.kibitz.ingest.play.shell;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.kibitz.engine.DaemonThreads;
import org.kibitz.engine.Engines;
import org.kibitz.events.Update;
import org.kibitz.http.Problem;
import org.kibitz.ingest.UpdateSink;
import org.kibitz.ingest.play.ComputerPlayer;
import org.kibitz.ingest.play.OnDemandEngine;
import org.kibitz.ingest.play.PlaySessions;
import org.kibitz.messaging.disk.DiskGuard;

/** Runs the {@link PlaySessions} and their engine, and sends the games to {@code kibitz.updates}. */
@Singleton
class PlayService {
    private static final System.Logger LOG = System.getLogger(PlayService.class.getName());

    /** They only wait for the engine, so this bounds how many searches are queued. */
    private static final int THREADS = 8;

    private static final int SWEEP_SECONDS = 30;

    private final ScheduledExecutorService threads =
            Executors.newScheduledThreadPool(THREADS, DaemonThreads.named("kibitz-play"));
    private final OnDemandEngine engine;
    private final PlaySessions sessions;
    private final DiskGuard disk;

    @SuppressWarnings("FutureReturnValueIgnored") // The sweeps end with the threads.
    PlayService(
            @ConfigProperty(name = Engines.SETTING, defaultValue = Engines.AUTO) String program,
            UpdateSink sink,
            DiskGuard disk) {
        this.disk = disk;
        engine = new OnDemandEngine(program);
        sessions = new PlaySessions(
                new ComputerPlayer(engine, new Random()), threads, update -> send(sink, update), Clock.systemUTC());
        threads.scheduleWithFixedDelay(sessions::sweep, SWEEP_SECONDS, SWEEP_SECONDS, TimeUnit.SECONDS);
    }

    PlaySessions sessions() {
        return sessions;
    }

    /** The sessions, for a change that the engine must be able to answer and Kafka to store. */
    PlaySessions writable() {
        String diskFull = disk.refusal();
        if (diskFull != null) {
            throw Problem.of(503, diskFull);
        }
        engine.start();
        return sessions;
    }

    @PreDestroy
    void close() {
        threads.shutdownNow();
        engine.close();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The producer retries for good; only a refusal is left to log.
    private static void send(UpdateSink sink, Update update) {
        sink.send(update).exceptionally(error -> {
            LOG.log(System.Logger.Level.WARNING, "Kafka did not take " + update.gameId() + ": " + error);
            return null;
        });
    }
}
