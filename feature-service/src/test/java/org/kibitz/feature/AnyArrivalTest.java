package org.kibitz.feature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.feature.Feed.COMPLETE;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;

/** Seeded random games give the same records however they arrive. */
class AnyArrivalTest {
    /** Other moves from an earlier ply on are another game. */
    private static final int OPENING = 20;

    private static final List<String> TAGS = List.of(
            "'platform':'board'", "'timeControl':'40/5400+30:1800+30'", "'timeControl':'90+30','variant':'chess960'");
    private static final String RESULT = "'result':'1/2-1/2'";

    static IntStream seeds() {
        return IntStream.range(0, 15);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void inAnyChunksWithResends(int seed) {
        Random random = new Random(seed);
        String tags = TAGS.get(seed % TAGS.size());
        List<String> game = playOn(List.of(), 100, random);
        Feed feed = new Feed();
        for (int known = 0; known < game.size(); ) {
            int from = random.nextInt(3) == 0 ? random.nextInt(known + 1) : known;
            int to = Math.min(game.size(), random.nextInt(from, known + 7));
            String events = feed.send(text(game.subList(from, to)), tags, "'fromPly':" + from);
            assertThat(events).doesNotContain("rewind");
            known = Math.max(known, to);
        }
        feed.send("", RESULT);
        assertThat(feed.outcome()).isEqualTo(clean(game, tags, RESULT));
        assertThat(feed.reports).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void correctedAtAnyPlyAfterTheOpening(int seed) {
        Random random = new Random(seed);
        String tags = TAGS.get(seed % TAGS.size());
        List<String> game = playOn(List.of(), 90, random);
        Feed feed = new Feed();
        feed.send(text(game), tags);
        for (int round = 0; round < 6 && game.size() > OPENING; round++) {
            int ply = random.nextInt(OPENING, game.size());
            List<String> sent = new ArrayList<>(game);
            switch (random.nextInt(3)) {
                case 0 -> sent.set(ply, game.get(ply).split("@")[0] + "@" + random.nextInt(6000));
                case 1 -> sent = playOn(game.subList(0, ply), ply + random.nextInt(60), random);
                default -> sent.add(ply, "Qa9");
            }
            String result = random.nextBoolean() ? RESULT : "'result':'*'";
            feed.send(text(sent), tags, result, COMPLETE);
            assertThat(feed.outcome()).isEqualTo(clean(sent, tags, result));
            game = sent.contains("Qa9") ? game.subList(0, ply) : sent;
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void cutShortAtAnyPly(int seed) {
        Random random = new Random(seed);
        String tags = TAGS.get(seed % TAGS.size());
        List<String> game = playOn(List.of(), 100, random);
        int cut = random.nextInt(game.size());
        assertThat(clean(game.subList(0, cut), tags).subList(0, cut))
                .isEqualTo(clean(game, tags).subList(0, cut));
    }

    private static List<Object> clean(List<String> game, String... fields) {
        Feed feed = new Feed();
        feed.send(text(game), fields);
        return feed.outcome();
    }

    /** Adds random moves at 90 minutes and 30 seconds a move, with 30 minutes more on move 40. */
    private static List<String> playOn(List<String> opening, int plies, Random random) {
        List<String> game = new ArrayList<>(opening);
        Position position = Position.initial();
        for (String move : opening) {
            position = position.play(San.parse(position, move.split("@")[0]));
        }
        while (game.size() < plies && !position.legalMoves().isEmpty()) {
            List<Move> legal = position.legalMoves();
            Move move = legal.get(random.nextInt(legal.size()));
            int ply = game.size();
            int before = ply < 2 ? 5430 : Integer.parseInt(game.get(ply - 2).split("@")[1]);
            int clock = Math.max(0, before - random.nextInt(1 << random.nextInt(10))) + (ply / 2 == 39 ? 1830 : 30);
            game.add(San.write(position, move) + "@" + clock);
            position = position.play(move);
        }
        return game;
    }

    private static String text(List<String> moves) {
        return String.join(" ", moves);
    }
}
