package org.kibitz.ingest.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.chess.Color;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Score;
import org.kibitz.chess.Squares;
import org.kibitz.chess.Uci;
import org.kibitz.engine.Search;
import org.kibitz.engine.SearchPriority;
import org.kibitz.engine.SearchResult;
import org.kibitz.events.Side;
import org.kibitz.events.Update;

class PlaySessionsTest {
    private static final String KEY = "0123456789abcdef";

    private final List<Update> sent = new ArrayList<>();
    private final List<Runnable> thoughts = new ArrayList<>();
    private final Set<SearchPriority.Urgency> urgencies = new HashSet<>();
    private Instant now = Instant.EPOCH;

    /** For Black. */
    private int score;

    private String preferred = "";

    private final ComputerPlayer computer = new ComputerPlayer(this::search, new Random(1));
    private final PlaySessions sessions = new PlaySessions(computer, thoughts::add, sent::add, new Clock() {
        @Override
        public Instant instant() {
            return now;
        }

        @Override
        public ZoneId getZone() {
            return ZoneOffset.UTC;
        }

        @Override
        public Clock withZone(ZoneId zone) {
            return this;
        }
    });

    /** Every move is as good as any other, but a pawn on Black's a-file that has moved loses. */
    private CompletableFuture<SearchResult> search(Search search, SearchPriority priority) {
        Position position = search.root().position();
        urgencies.add(priority.urgency());
        int black = position.roleAt(Squares.parse("a7")) == null ? score - 200 : score;
        List<SearchResult.Line> lines = position.legalMoves().stream()
                .filter(move -> move.from() != Squares.parse("a7"))
                .map(move -> new SearchResult.Line(
                        Uci.write(position, move),
                        new Score.Centipawns(position.turn() == Color.BLACK ? black : -black)))
                .sorted(Comparator.comparing(line -> !line.move().equals(preferred)))
                .toList();
        return CompletableFuture.completedFuture(
                new SearchResult(1, 0, lines.get(0), lines.size() > 1 ? lines.get(1) : null));
    }

    private MatchView exchange(int ply, String uci) {
        sessions.play(KEY, ply, uci, null);
        thoughts.remove(0).run();
        return sessions.look(KEY);
    }

    private MatchView playedOut(String key) {
        Random random = new Random(1);
        MatchView view = sessions.open(key, Side.WHITE, List.of());
        while (view.result() == null) {
            sessions.play(
                    key,
                    view.moves().size() + 1,
                    view.legal().get(random.nextInt(view.legal().size())),
                    null);
            thoughts.forEach(Runnable::run);
            thoughts.clear();
            view = sessions.look(key);
        }
        return view;
    }

    private static List<MatchView.Ply> line(String moves) {
        return Stream.of(moves.split(" "))
                .map(uci -> new MatchView.Ply(uci, null, 500_000))
                .toList();
    }

    @Test
    void theComputerVariesAmongSoundMovesUnlessClearlyBehind() {
        Position position = Position.initial().play(Uci.parse(Position.initial(), "e2e4"));
        Supplier<Set<Move>> replies = () ->
                Stream.generate(() -> computer.reply(position).move()).limit(60).collect(Collectors.toSet());

        assertThat(replies.get()).hasSizeGreaterThan(8).noneMatch(move -> move.from() == Squares.parse("a7"));
        score = ComputerPlayer.CLEARLY_BEHIND - 1;
        assertThat(replies.get()).hasSize(1);
        assertThat(urgencies).containsExactly(SearchPriority.Urgency.INTERACTIVE);
    }

    @Test
    void aLostConnectionCostsNoTimeAndARepeatedMoveCountsOnce() {
        sessions.open(KEY, Side.WHITE, List.of());
        assertThat(sent).isEmpty();
        sessions.play(KEY, 1, "e2e4", null);
        thoughts.remove(0).run();
        now = now.plusSeconds(300);
        assertThat(sessions.look(KEY).turnMs()).isZero();

        now = now.plusSeconds(700);
        sessions.play(KEY, 3, "d2d3", 4_000L);
        MatchView view = sessions.play(KEY, 3, "d2d3", 4_000L);

        assertThat(view.whiteMs()).isEqualTo(596_000);
        assertThat(thoughts).hasSize(1);
        assertThat(sent).extracting(update -> update.moves().size()).containsExactly(1, 2, 3);
        assertThat(sent.get(2).gameId()).isEqualTo(view.gameId()).doesNotContain(KEY);
    }

    @Test
    void fivePawnsWinOnlyOnceThereAreEnoughMovesToRate() {
        for (int lead : List.of(-501, 501)) {
            score = lead;
            MatchView view = playedOut(KEY + lead);
            assertThat(view.ending()).isEqualTo(Ending.ADVANTAGE);
            assertThat(view.moves()).hasSize(2 * PlaySession.ENOUGH_MOVES);
            assertThat(sent.get(sent.size() - 1).result()).isEqualTo(lead < 0 ? "1-0" : "0-1");
        }
    }

    @Test
    void thePersonMustHoldFivePawnsThroughTheirMove() {
        String quiet =
                "a2a3 h7h6 b2b3 g7g6 c2c3 f7f6 d2d3 e7e6 e2e3 d7d6 f2f3 c7c6 g2g3 b7b6 h2h3 h6h5 a3a4 g6g5 b3b4 f6f5 c3c4 e6e5 a1a2 h8h7 a2b2 h7g7 h1h2 g7f7";
        score = -501;
        sessions.open(KEY, Side.WHITE, line(quiet));
        assertThat(exchange(29, "h2g2").result()).isNull();
        assertThat(exchange(31, sessions.look(KEY).legal().get(0)).result()).isEqualTo("1-0");
    }

    @Test
    void theComputerPassesOverAMateThatWouldLeaveThePersonUnrated() {
        sessions.open(KEY, Side.WHITE, line("f2f3 e7e5"));
        preferred = "d8h4";
        score = ComputerPlayer.CLEARLY_BEHIND - 1;
        MatchView view = exchange(3, "g2g4");
        assertThat(view.moves()).hasSize(4);
        assertThat(view.result()).isNull();

        String late = KEY + "late";
        sessions.open(
                late,
                Side.WHITE,
                line("a2a3 h7h6 b2b3 b7b6 c2c3 c7c6 a3a4 h6h5 b3b4 g7g6 c3c4 d7d6 a1a2 h8h7 a2b2 h7g7 f2f3 e7e5"));
        sessions.play(late, 19, "g2g4", null);
        thoughts.remove(0).run();
        assertThat(sessions.look(late).ending()).isEqualTo(Ending.CHECKMATE);
    }

    @Test
    void aFlagFallsWhenLookedAtOrLongAfterThePageIsGone() {
        String gone = KEY + "gone";
        sessions.open(KEY, Side.WHITE, line("e2e4 e7e5"));
        sessions.open(gone, Side.WHITE, line("e2e4 e7e5"));
        now = now.plusSeconds(500);
        sessions.sweep();
        assertThat(sent).extracting(Update::result).containsOnlyNulls();
        assertThat(sessions.look(KEY).ending()).isEqualTo(Ending.TIME);

        now = now.plus(PlaySessions.IDLE_TIMEOUT);
        sessions.sweep();
        assertThat(sent).extracting(Update::termination).containsExactly(null, null, "Time forfeit", "Time forfeit");
    }

    @ParameterizedTest
    @CsvSource({"f2f3 e7e5 g2g4 d8h4,CHECKMATE,0-1", "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8,REPETITION,1/2-1/2"})
    void theLawsOfChessEndAGameToo(String moves, Ending ending, String result) {
        assertThat(sessions.open(KEY, Side.WHITE, line(moves)))
                .extracting(MatchView::ending, MatchView::result)
                .containsExactly(ending, result);
    }

    @Test
    void thePersonsFiftyFirstMoveIsTheLast() {
        MatchView view = playedOut(KEY);
        assertThat(view.ending()).isEqualTo(Ending.MOVE_LIMIT);
        assertThat(view.moves()).hasSize(101);
    }

    @Test
    void aRefusalNamesItsCauseAndChangesNothing() {
        assertThatThrownBy(() -> sessions.open("short", Side.WHITE, List.of())).hasMessageContaining("16 to 64");
        assertThatThrownBy(() -> sessions.open(KEY, Side.WHITE, line("e2e4 e2e4")))
                .hasMessageStartingWith("ply 2: ");
        assertThatThrownBy(() -> sessions.look(KEY)).hasMessage("there is no game with this key");
        sessions.open(KEY, Side.WHITE, List.of());
        assertThatThrownBy(() -> sessions.resign(KEY)).hasMessage("make a move before you resign");
        assertThatThrownBy(() -> sessions.play(KEY, 1, "e2e5", null)).hasMessageContaining("e2e5");
        assertThatThrownBy(() -> sessions.play(KEY, 3, "e2e4", null)).hasMessage("ply 3 is not yours to play now");
        assertThat(sessions.look(KEY).moves()).isEmpty();
    }
}
