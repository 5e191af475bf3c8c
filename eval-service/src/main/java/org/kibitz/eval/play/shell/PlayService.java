package org.kibitz.eval.play.shell;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.kibitz.eval.Evaluation;
import org.kibitz.eval.play.Computer;
import org.kibitz.eval.play.PlaySessions;
import org.kibitz.eval.play.Refusal;
import org.kibitz.events.Topic;
import org.kibitz.events.Update;
import org.kibitz.messaging.Publisher;

/** Runs the {@link PlaySessions} on the service's engines, and sends its games to {@code kibitz.updates}. */
@Singleton
class PlayService {
    private static final System.Logger LOG = System.getLogger(PlayService.class.getName());

    /** They only wait for the engines, so this bounds how many of the computer's searches are queued. */
    private static final int THINKERS = 8;

    private static final int SWEEP_SECONDS = 30;

    private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(THINKERS, work -> {
        Thread thread = new Thread(work, "kibitz-play");
        thread.setDaemon(true);
        return thread;
    });

    private final Optional<PlaySessions> sessions;

    @SuppressWarnings("FutureReturnValueIgnored") // The sweeps end with the threads.
    PlayService(Evaluation evaluation, Publisher publisher) {
        sessions = evaluation
                .pool()
                .map(pool -> new PlaySessions(
                        new Computer(pool, new Random()),
                        threads,
                        update -> send(publisher, update),
                        Clock.systemUTC()));
        sessions.ifPresent(
                open -> threads.scheduleWithFixedDelay(open::sweep, SWEEP_SECONDS, SWEEP_SECONDS, TimeUnit.SECONDS));
    }

    PlaySessions sessions() {
        return sessions.orElseThrow(() -> new Refusal(
                Refusal.Kind.UNAVAILABLE,
                "the computer needs Stockfish; install it (apt install stockfish) or pass --engine PATH"));
    }

    @PreDestroy
    void close() {
        threads.shutdownNow();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The producer retries for good; only a refusal is left to log.
    private static void send(Publisher publisher, Update update) {
        publisher.send(Topic.UPDATES, update).exceptionally(error -> {
            LOG.log(System.Logger.Level.WARNING, "Kafka did not take " + update.gameId() + ": " + error);
            return null;
        });
    }
}
