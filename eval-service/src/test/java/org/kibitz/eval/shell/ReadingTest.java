package org.kibitz.eval.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.kibitz.events.Mode.BACKFILL;
import static org.kibitz.events.Mode.LIVE;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.clients.consumer.MockConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.errors.TimeoutException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.Fen;
import org.kibitz.engine.SearchPriority.Urgency;
import org.kibitz.engine.SearchResult;
import org.kibitz.engine.SearchResult.Line;
import org.kibitz.engine.SearchResult.Unit;
import org.kibitz.eval.Moves;
import org.kibitz.events.DeadLetter;
import org.kibitz.events.Eval.Tier;
import org.kibitz.events.Finish;
import org.kibitz.events.GameEvent;
import org.kibitz.events.GameTags;
import org.kibitz.events.Header;
import org.kibitz.events.Json;
import org.kibitz.events.Mode;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Rewind;
import org.kibitz.events.Start;

class ReadingTest {
    private final Rig rig = new Rig();
    private final MockConsumer<byte[], byte[]> consumer = rig.consumer();
    private Reading reading;

    private static List<PlyRecord> moves(Mode mode) {
        return Moves.online(Moves.of(Item.name(mode), mode, Fen.INITIAL, "e4 e5 Nf3"));
    }

    private void open(Mode lane) {
        reading = rig.reading(lane, consumer);
        reading.subscribe(Rig.MOVES.topic());
    }

    private void stepUntil(Callable<Boolean> condition) {
        Rig.await(() -> {
            reading.step();
            return condition.call();
        });
    }

    private void readAll() {
        stepUntil(() -> rig.committed() == rig.log.size());
    }

    private List<Tier> tiers() {
        return rig.evals.stream().map(each -> ((PlyRecord) each).eval().tier()).toList();
    }

    @AfterEach
    void close() {
        if (!consumer.closed()) {
            reading.close();
        }
    }

    @Test
    void laterBatchesAreSearchedWhileEarlierOnesWaitAndAllLeaveInOrder() {
        Start start = new Start("backfill", 0, 1, BACKFILL, Rig.NOW, "test", GameTags.NONE);
        List<GameEvent> ending = List.of(
                new Rewind("backfill", 1, 5, BACKFILL, Rig.NOW, 2),
                new Header("backfill", 1, 6, BACKFILL, Rig.NOW, GameTags.NONE),
                new Finish("backfill", 1, 7, BACKFILL, Rig.NOW, "1-0", null));
        rig.write(List.of(start));
        rig.write(moves(BACKFILL));
        rig.write(ending);
        consumer.setMaxPollRecords(2);
        open(BACKFILL);
        stepUntil(() -> consumer.position(Rig.MOVES) == 7);
        assertThat(rig.searches.requests).hasSize(5).allMatch(request -> request.urgency() == Urgency.BACKFILL);
        stepUntil(() -> !rig.evals.isEmpty());
        assertThat(rig.evals).containsExactly(start);

        rig.searches.release();
        readAll();
        assertThat(rig.evals).extracting(GameEvent::seq).containsExactly(1L, 2L, 3L, 4L, 5L, 6L, 7L);
        assertThat(rig.evals).startsWith(start).containsAll(ending);
        assertThat(rig.metrics
                        .counter("kibitz.eval.moves", "lane", "backfill", "tier", "quick")
                        .count())
                .isEqualTo(3);
    }

    @Test
    void theOtherLanesRecordsAreSkippedAndCommitted() {
        rig.write(moves(LIVE));
        rig.write(moves(BACKFILL));
        rig.searches.release();
        open(LIVE);
        readAll();
        assertThat(rig.evals).extracting(GameEvent::gameId).containsExactly("live", "live", "live");
        assertThat(rig.searches.requests).isNotEmpty().allMatch(request -> request.urgency() == Urgency.LIVE);
    }

    @Test
    void nothingIsCommittedThatKafkaDoesNotHold() {
        rig.searches.release();
        rig.write(moves(LIVE).subList(0, 1));
        open(LIVE);
        readAll();
        rig.broker = message -> new CompletableFuture<>();
        rig.write(moves(LIVE).subList(1, 3));
        stepUntil(() -> rig.evals.size() == 3);
        reading.close();
        assertThat(rig.committed()).isEqualTo(1);
    }

    @Test
    void aLiveMoveThatIsAlreadyLateSkipsTheEnginesAndTheNextDoesNot() {
        rig.write(Json.write(moves(LIVE).get(0)), "live", Rig.NOW.minus(Duration.ofHours(2)));
        rig.write(moves(LIVE).subList(1, 2));
        rig.searches.release();
        open(LIVE);
        readAll();
        assertThat(tiers()).containsExactly(Tier.CLASSIFIER, Tier.QUICK);
        assertThat(rig.searches.requests).hasSize(2);
    }

    @Test
    void aLiveMoveStopsWaitingForBusyEngines() {
        rig.maxLiveLag = Duration.ofMillis(20);
        rig.write(moves(LIVE));
        open(LIVE);
        readAll();
        assertThat(tiers()).containsExactly(Tier.CLASSIFIER, Tier.CLASSIFIER, Tier.CLASSIFIER);
    }

    @Test
    void aSlowGamesMoveWaitsLongerAndHoldsUpNoOtherGame() {
        rig.maxLiveLag = Duration.ofMinutes(1);
        Instant earlier = Rig.NOW.minus(Duration.ofMinutes(2));
        rig.write(Json.write(Moves.of("classical", LIVE, Fen.INITIAL, "d4").get(0)), "live", earlier);
        rig.write(moves(LIVE));
        open(LIVE);
        stepUntil(() -> consumer.position(Rig.MOVES) == 4);
        rig.searches.answer(Urgency.LIVE);
        stepUntil(() -> rig.evals.size() == 3);
        reading.onPartitionsRevoked(List.of());
        assertThat(rig.committed()).isZero();
        assertThat(rig.evals).extracting(GameEvent::gameId).containsOnly("live");

        rig.searches.release();
        readAll();
        assertThat(rig.evals).extracting(GameEvent::gameId).contains("classical");
        assertThat(tiers()).containsOnly(Tier.QUICK);
    }

    @Test
    void theNewestMoveOfAGameJoinedLateIsScoredAheadOfItsHistory() {
        List<PlyRecord> moves = moves(LIVE);
        rig.write(List.of(
                Moves.with(moves.get(0), "history", true), Moves.with(moves.get(1), "history", true), moves.get(2)));
        open(LIVE);
        stepUntil(() -> consumer.position(Rig.MOVES) == 3);
        rig.searches.requests.stream()
                .filter(request -> request.urgency() == Urgency.LIVE)
                .forEach(request ->
                        request.result().complete(new SearchResult(5, 0, new Line("a7a6", Unit.CENTIPAWNS, 0), null)));
        stepUntil(() -> !rig.previews.isEmpty());
        assertThat(rig.previews).singleElement().satisfies(preview -> {
            assertThat(preview.ply()).isEqualTo(3);
            assertThat(preview.deep().lines().get(0).san()).containsExactly("a6");
        });
        assertThat(rig.evals).isEmpty();

        rig.searches.answer(Urgency.HISTORY);
        readAll();
        assertThat(rig.evals).extracting(GameEvent::seq).containsExactly(2L, 3L, 4L);
        assertThat(tiers()).containsOnly(Tier.QUICK);
    }

    @Test
    void backfillWaitsHoweverLateAndPausesWhenFull() {
        rig.maxLiveLag = Duration.ZERO;
        rig.write(Collections.nCopies(Reading.MAX_OPEN + 600, moves(BACKFILL).get(0)));
        consumer.setMaxPollRecords(256);
        open(BACKFILL);
        stepUntil(() -> !consumer.paused().isEmpty());
        assertThat(consumer.position(Rig.MOVES)).isEqualTo(Reading.MAX_OPEN);
        rig.searches.release();
        readAll();
        assertThat(tiers()).hasSameSizeAs(rig.log).containsOnly(Tier.QUICK);
    }

    @Test
    void unusableRecordsGoToTheDeadLettersWholeAndTheRestGoOn() {
        PlyRecord move = moves(BACKFILL).get(0);
        rig.write("rubbish".getBytes(UTF_8), null, Rig.NOW);
        rig.write(null, null, Rig.NOW);
        rig.write(List.of(Moves.withFens(move, move.fenBefore(), "no FEN")));
        rig.write(Json.write(move), "backfill", Rig.NOW).headers().add("ce_formatversion", "2".getBytes(UTF_8));
        rig.write(List.of(move));
        rig.searches.release();
        open(BACKFILL);
        readAll();
        assertThat(rig.deadLetters).extracting(DeadLetter::offset).containsExactly(0L, 1L, 2L, 3L);
        assertThat(rig.deadLetters.get(0).value()).isEqualTo("rubbish");
        assertThat(rig.deadLetters.stream().map(DeadLetter::cause).toList().toString())
                .containsSubsequence("not JSON", "there is no value", "fen: ", "format version 2");
        assertThat(tiers()).containsExactly(Tier.QUICK);
        assertThat(rig.metrics.counter("kibitz.dead.letters", "service", "eval").count())
                .isEqualTo(4);
    }

    @Test
    void aPositionThatBreaksTheClassifierCostsOnlyItsMove() {
        String bad = moves(LIVE).get(2).fen();
        rig.classifier = positions -> {
            if (positions.contains(Fen.parse(bad))) {
                throw new IllegalStateException("odd position");
            }
            return Rig.LEVEL.classify(positions);
        };
        rig.write(moves(LIVE));
        rig.searches.release();
        open(LIVE);
        readAll();
        assertThat(rig.evals).hasSize(2);
        assertThat(rig.deadLetters)
                .singleElement()
                .matches(letter -> letter.cause().contains("odd position"));
    }

    @Test
    void aBrokenClassifierIsNotBlamedOnTheRecords() {
        rig.classifier = positions -> {
            throw new IllegalStateException("closed");
        };
        rig.write(moves(LIVE));
        open(LIVE);
        assertThatThrownBy(this::readAll).hasMessage("closed");
        reading.close();
        assertThat(rig.deadLetters).isEmpty();
        assertThat(rig.committed()).isZero();
    }

    @Test
    void aMessageThatTheProducerHasNoRoomForIsNotOvertaken() {
        AtomicInteger calls = new AtomicInteger();
        rig.broker =
                message -> calls.incrementAndGet() == 2 ? failedFuture(new TimeoutException()) : completedFuture(null);
        rig.write(moves(LIVE));
        rig.searches.release();
        open(LIVE);
        readAll();
        assertThat(rig.evals).extracting(GameEvent::seq).containsExactly(2L, 3L, 4L);
    }

    @Test
    void anOversizedResultIsADeadLetterEvenIfItCannotBeQuoted() {
        rig.broker = message ->
                (message instanceof DeadLetter letter ? letter.value() != null : ((GameEvent) message).seq() == 3)
                        ? failedFuture(new RecordTooLargeException())
                        : completedFuture(null);
        rig.write(moves(LIVE));
        rig.searches.release();
        open(LIVE);
        readAll();
        assertThat(rig.evals).extracting(GameEvent::seq).containsExactly(2L, 4L);
        assertThat(rig.deadLetters)
                .singleElement()
                .matches(letter -> letter.offset() == 1 && letter.cause().contains("too large"));
    }

    @Test
    void aRevokedPartitionsOpenWorkIsLeftToItsNextOwner() {
        rig.write(moves(BACKFILL));
        open(BACKFILL);
        stepUntil(() -> !rig.searches.requests.isEmpty());
        consumer.rebalance(List.of());
        assertThat(rig.searches.requests).allMatch(request -> request.result().isCancelled());
        assertThat(rig.committed()).isZero();
        assertThat(reading.hasJoined()).isTrue();

        rig.searches.release();
        consumer.rebalance(List.of(Rig.MOVES));
        readAll();
        assertThat(rig.evals).extracting(GameEvent::seq).containsExactly(2L, 3L, 4L);
    }

    @Test
    void aPartitionThatIsKeptWhileAnotherGoesIsReadAgain() {
        rig.write(moves(BACKFILL));
        open(BACKFILL);
        stepUntil(() -> !rig.searches.requests.isEmpty());
        reading.onPartitionsRevoked(List.of(new TopicPartition(Rig.MOVES.topic(), 1)));
        rig.searches.release();
        readAll();
        assertThat(rig.evals).extracting(GameEvent::seq).containsExactly(2L, 3L, 4L);
    }
}
