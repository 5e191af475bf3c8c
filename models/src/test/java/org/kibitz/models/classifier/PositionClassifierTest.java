package org.kibitz.models.classifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.models.ModelCard;
import org.kibitz.models.ModelException;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.network.Weights;

class PositionClassifierTest {
    private static PositionClassifier classifier;

    @BeforeAll
    static void load() {
        classifier = PositionClassifier.load(ModelFiles.shipped());
    }

    private static Classification classify(Position position) {
        return classifier.classify(List.of(position)).get(0);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            the start, rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq, 1, -20, 80
            queen odds, rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq, 2, 450, 1000
            a hanging queen, rnbqkb1r/pppp1ppp/5n2/4p2Q/4P3/2N5/PPPP1PPP/R1B1KBNR b KQkq, 0, -1000, -400
            a queen about to be taken back, rnbQkbnr/ppp2ppp/8/4p3/4P3/8/PPP2PPP/RNB1KBNR b KQkq, 1, -150, 150
            mate in one, r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq, 2, 600, 1000
            a rook against a bare king, 8/8/4k3/8/8/3r4/8/4K3 w, 0, -1000, -450
            checkmate, rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq, 0, -1000, -1000
            stalemate, 7k/5Q2/6K1/8/8/8/8/8 b, 1, 0, 0
            a lone bishop, 7k/8/8/8/8/8/8/KB6 w, 1, 0, 0
            """)
    void clearPositionsAreJudgedRight(String what, String fen, int class3, int lowest, int highest) {
        Classification answer = classify(Fen.parse(fen));
        assertThat(answer.class3()).as(what).isEqualTo(class3);
        assertThat(answer.cp()).as(what).isBetween(lowest, highest);
    }

    @Test
    void anAnswerIsTheSameInAnyBatchAndOnAnyThread() {
        List<Position> positions = Samples.random(700);
        assertThat(positions.parallelStream()
                        .map(PositionClassifierTest::classify)
                        .toList())
                .isEqualTo(classifier.classify(positions));
        assertThat(classifier.classify(List.of())).isEmpty();
    }

    @Test
    void swappingTheColoursMirrorsTheAnswer() {
        for (Position position : Samples.random(100)) {
            assertThat(classify(position.mirrored()))
                    .isEqualTo(classify(position).mirrored());
        }
    }

    @Test
    void damagedModelFilesAreRefusedWithTheCause(@TempDir Path models) throws IOException {
        Path folder = Files.createDirectory(models.resolve(PositionClassifier.NAME));
        Path card = folder.resolve(ModelCard.FILE);
        try (InputStream in = ModelFiles.shipped().open(PositionClassifier.NAME, ModelCard.FILE)) {
            Files.copy(in, card);
        }
        assertRefused(models, "has no weights.safetensors.gz");
        try (InputStream in = ModelFiles.shipped().open(PositionClassifier.NAME, Weights.FILE)) {
            Files.write(folder.resolve(Weights.FILE), in.readNBytes(5000));
        }
        assertRefused(models, "Cannot read the classifier model's weights.safetensors.gz");
        Files.writeString(card, Files.readString(card).replace("tactics.inCheck", "other"));
        assertRefused(models, "Train it again");
    }

    private static void assertRefused(Path models, String cause) {
        assertThatThrownBy(() -> PositionClassifier.load(ModelFiles.in(models)))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(cause);
    }
}
