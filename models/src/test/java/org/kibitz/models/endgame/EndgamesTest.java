package org.kibitz.models.endgame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.models.ModelCard;
import org.kibitz.models.ModelException;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.endgame.Endgames.Answer;
import org.kibitz.models.network.Weights;

class EndgamesTest {
    private static final Endgames ENDGAMES = Endgames.load(ModelFiles.shipped());

    @ParameterizedTest
    @CsvSource({
        "k7/8/1K6/8/8/8/8/7R w - - 0 1, 1, h1h8",
        "7r/8/8/8/8/1k6/8/K7 b - - 0 1, -1, h8h1",
        "k7/8/1K6/8/8/8/8/7R b - - 0 1, 1, a8b8",
        "8/k1P5/2K5/8/8/8/8/8 w - - 0 1, 2, c7c8r",
        "8/8/8/8/8/2k5/K1p5/8 b - - 0 1, -2, c2c1r",
        "8/8/8/8/8/2K5/8/kR6 b - - 0 1, , a1b1",
        "R1k5/8/2K5/8/8/8/8/8 b - - 0 1, 0, ",
        "k7/2Q5/1K6/8/8/8/8/8 b - - 0 1, , "
    })
    void theTableGivesTheMateAndTheMove(String fen, Integer mateIn, String bestMove) {
        Answer answer = probe(fen);
        assertThat(answer.mateIn()).isEqualTo(mateIn);
        assertThat(answer.bestMove()).isEqualTo(bestMove);
        assertThat(answer.networkMove() == null).isEqualTo(bestMove == null);
    }

    @Test
    void theOppositionDecidesAPawnEnding() {
        assertThat(probe("8/4k3/8/4K3/4P3/8/8/8 w - - 0 1").mateIn()).isNull();
        assertThat(probe("8/4k3/8/4K3/4P3/8/8/8 b - - 0 1").mateIn()).isPositive();
    }

    @Test
    void castlingCountsWhereItIsAllowed() {
        assertThat(probe("6k1/8/8/8/8/8/8/4K2R w - - 0 1").mateIn()).isEqualTo(11);
        assertThat(probe("6k1/8/8/8/8/8/8/4K2R w K - 0 1"))
                .extracting(Answer::mateIn, Answer::bestMove)
                .containsExactly(10, "e1g1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"8/8/8/8/8/8/8/K1k5", "N7/8/8/8/8/8/8/K1k5", "8/8/8/8/8/8/b7/K1k5", "7r/8/8/8/8/8/R7/K1k5"})
    void otherMaterialHasNoAnswer(String board) {
        Position position = Fen.parse(board + " w - - 0 1");
        assertThat(Endgames.covers(position)).isFalse();
        assertThat(ENDGAMES.probe(position)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "8/8/8/4k3/8/8/1Q6/K7 b - - 0 1",
                "r3k3/8/8/8/4K3/8/8/8 w q - 0 1",
                "4k3/4p3/8/8/8/8/8/K7 b - - 0 1"
            })
    void theTableMatesOnTimeAndTheNetworkMatesToo(String fen) {
        Position start = Fen.parse(fen);
        int mateIn = probe(fen).mateIn();
        Position position = start;
        int plies = 0;
        for (; !position.isCheckmate(); plies++) {
            position = position.play(
                    Uci.parse(position, ENDGAMES.probe(position).orElseThrow().bestMove()));
        }
        assertThat((plies + 1) / 2).isEqualTo(Math.abs(mateIn));
        for (position = start; !position.isCheckmate() && position.halfmoveClock() < 100; ) {
            Answer answer = ENDGAMES.probe(position).orElseThrow();
            boolean strong = position.turn() == EndgamePosition.strongSide(position);
            position = position.play(Uci.parse(position, strong ? answer.networkMove() : answer.bestMove()));
        }
        assertThat(position.isCheckmate()).isTrue();
    }

    @Test
    void aChoiceIsTheSameInAnyBatchAndOnAnyThread() {
        List<EndgamePosition> setups = EndgamePosition.all(Ending.KRK, true).subList(70_000, 70_300);
        MoveNetwork network = ENDGAMES.network(Ending.KRK, true);
        assertThat(setups.parallelStream()
                        .map(setup -> network.choose(List.of(setup)).get(0))
                        .toList())
                .isEqualTo(network.choose(setups));
    }

    @Test
    void damagedFilesAreNamed(@TempDir Path folder) throws IOException {
        Path model = Files.createDirectory(folder.resolve(Endgames.NAME));
        try (InputStream card = ModelFiles.shipped().open(Endgames.NAME, ModelCard.FILE)) {
            Files.copy(card, model.resolve(ModelCard.FILE));
        }
        assertRefused(folder, "has no weights.safetensors.gz");
        Files.writeString(model.resolve(Weights.FILE), "not weights");
        assertRefused(folder, "Cannot read the endgame model's weights.safetensors.gz");
        new Weights().put("other", new float[1][1]).write(model.resolve(Weights.FILE));
        assertRefused(folder, "it lacks the matrix kqk-attack.0.weight");
    }

    private static void assertRefused(Path folder, String cause) {
        assertThatThrownBy(() -> Endgames.load(ModelFiles.in(folder)))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(cause);
    }

    private static Answer probe(String fen) {
        return ENDGAMES.probe(Fen.parse(fen)).orElseThrow();
    }
}
