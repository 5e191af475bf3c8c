package org.kibitz.training.study.classifier;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.chess.Squares;
import org.kibitz.chess.Uci;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.models.classifier.ScoreClasses;
import org.kibitz.testing.Needs;
import org.kibitz.training.label.Labels;

class EncodingsTest {
    private static final Position QUEEN_UP = Fen.parse("4k3/p7/8/8/8/8/8/3QK3 b - - 0 1");

    @Test
    void theSideToMoveCountsPositive() {
        int whiteQueen = 4 * 64 + Squares.parse("d1");
        int blackKing = 11 * 64 + Squares.parse("e8");
        assertThat(Encoding.BITBOARD.encode(QUEEN_UP)[whiteQueen]).isEqualTo(-1);
        assertThat(Encoding.ALGEBRAIC.encode(QUEEN_UP)[whiteQueen]).isEqualTo(-5);
        assertThat(Encoding.PIECE_VALUE.encode(QUEEN_UP)[whiteQueen]).isEqualTo(-9);
        assertThat(Encoding.PIECE_VALUE.encode(QUEEN_UP)[blackKing]).isEqualTo(10);
    }

    @Test
    void aClassIsClaimedOnlyAboveAHalf() {
        Marks marks = new Marks();
        marks.add(new float[] {0.8f, 0.1f, 0.1f}, 0);
        marks.add(new float[] {0.8f, 0.1f, 0.1f}, 1);
        marks.add(new float[] {0.3f, 0.3f, 0.4f}, 2);
        marks.add(new float[] {0.3f, 0.3f, 0.4f}, 2);
        assertThat(List.of(marks.accuracy(), marks.precision(), marks.recall())).containsExactly(75.0, 50.0, 25.0);
    }

    @Test
    void theSetsAreEqualInSizeAndRepeatNoPosition() throws IOException {
        PgnGame game = game("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 d5 4. d4 e6 *");
        Sampler sampler = new Sampler(1);
        Sampler.Sets sets = sampler.draw(List.of(game, game), 100);
        assertThat(sets.played()).hasSize(7);
        assertThat(sets.mixed()).hasSize(7).anyMatch(step -> !sets.played().contains(step));
        assertThat(sets.mixed().stream().map(step -> step.after().hash())).doesNotHaveDuplicates();
        assertThat(sampler.draw(List.of(game), 100).played()).isEmpty();
    }

    @Test
    void labelsAreFromWhitesView(@TempDir Path cache) throws IOException {
        Position fool = Fen.parse("rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2");
        List<Sampler.Step> steps = List.of(
                new Sampler.Step(fool, Uci.parse(fool, "d8h4")),
                new Sampler.Step(QUEEN_UP, Uci.parse(QUEEN_UP, "a7a6")));
        try (Labels labels = Labels.open(Needs.stockfish(), cache)) {
            assertThat(StepLabels.label(labels, steps))
                    .extracting(labelled -> ScoreClasses.FIVE.classOf(labelled.cp()))
                    .containsExactly(0, 4);
        }
    }

    @Test
    void theNetworkLearns() {
        List<Labelled> two = List.of(new Labelled(QUEEN_UP, 900), new Labelled(QUEEN_UP.mirrored(), -900));
        List<Labelled> many = Collections.nCopies(10 * Perceptron.BATCH, two).stream()
                .flatMap(List::stream)
                .toList();
        try (Perceptron network = new Perceptron(Encoding.PIECE_VALUE, ScoreClasses.THREE, 1)) {
            double before = network.mark(two).meanLoss();
            network.learn(many);
            assertThat(network.mark(two).meanLoss()).isLessThan(before / 2);
        }
    }

    private static PgnGame game(String moves) throws IOException {
        try (PgnReader reader =
                PgnReader.of(new ByteArrayInputStream(moves.getBytes(StandardCharsets.UTF_8)), "test")) {
            return reader.next();
        }
    }
}
