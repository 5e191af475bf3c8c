package org.kibitz.ingest;

import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import org.kibitz.events.Update;
import org.kibitz.ingest.identity.GameRegistry;
import org.kibitz.ingest.identity.RegistryLog;

/** Where updates go. Thread-safe; one game's updates stay in the order sent. */
@FunctionalInterface
public interface UpdateSink {
    /**
     * Completes once the update is safely held. During an outage that may be never. Any failure but {@link TooLarge}
     * may pass.
     */
    CompletableFuture<Void> send(Update update);

    /** What is remembered of the games sent here. Unless a sink keeps one, each caller gets its own. */
    default GameRegistry registry() {
        return new GameRegistry(RegistryLog.NONE);
    }

    /** This sink, with a change made to each update on its way. */
    default UpdateSink applying(UnaryOperator<Update> change) {
        UpdateSink target = this;
        return new UpdateSink() {
            @Override
            public CompletableFuture<Void> send(Update update) {
                return target.send(change.apply(update));
            }

            @Override
            public GameRegistry registry() {
                return target.registry();
            }
        };
    }

    /** No update is taken for now, as when the disk is nearly full. The message suits its sender. */
    final class Paused extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public Paused(String reason) {
            super(reason);
        }
    }

    /** The update will never be taken. The message suits its sender. */
    final class TooLarge extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public TooLarge(Update update) {
            super("the update of game " + update.gameId() + " is larger than Kafka's topic takes (max.message.bytes);"
                    + " send its moves in parts");
        }
    }
}
