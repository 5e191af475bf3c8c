package org.kibitz.models.human;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.trees.inputs.Tempo;

class HumanModelTest {
    private static final HumanModel MODEL = HumanModel.load(ModelFiles.shipped());
    private static final Conditions BLITZ = new Conditions(Tempo.BLITZ, false);

    /** Black must guard f7. */
    private static final Position MATE_THREATENED =
            Fen.parse("r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3");

    private static final ScoredMoves SCORES = MODEL.score(MATE_THREATENED, LastMoves.NONE);

    private static Move move(String uci) {
        return Uci.parse(MATE_THREATENED, uci);
    }

    @Test
    void aCapturedQueenIsTakenBack() {
        Position before = Fen.parse("rnbqkbnr/ppp2ppp/8/4p3/4P3/8/PPP2PPP/RNBQKBNR w KQkq - 0 4");
        Move capture = Uci.parse(before, "d1d8");
        MoveProbabilities chances = MODEL.score(before.play(capture), LastMoves.NONE.after(before, capture))
                .at(1500, BLITZ);

        assertThat(chances.likeliest(3))
                .extracting(choice -> choice.move().toString())
                .containsExactly("e8d8");
        assertThat(chances.entropy()).isZero();
        assertThat(chances.mistakeChance(null)).isZero();
    }

    @Test
    void strongerPlayersParryAMateMoreOftenAndErrLess() {
        MoveProbabilities weak = SCORES.at(700, BLITZ);
        MoveProbabilities strong = SCORES.at(2500, BLITZ);

        assertThat(strong.likeliest(1).get(0).move()).isIn(move("g7g6"), move("d8e7"), move("d8f6"));
        assertThat(strong.probability(move("g8f6"))).isLessThan(weak.probability(move("g8f6")));
        assertThat(strong.mistakeChance(null)).isLessThan(weak.mistakeChance(null));
        assertThat(weak.mistakeChance(2_000L)).isGreaterThan(weak.mistakeChance(200_000L));
    }

    @Test
    void anOnlyMoveThatFewFindMakesAMistakeLikely() {
        Move hidden = move("g8h6");
        MoveProbabilities hard = SCORES.at(2000, BLITZ, new SearchedMoves(hidden, move("g7g6"), 50, 35.0));
        MoveProbabilities easy = SCORES.at(2000, BLITZ, new SearchedMoves(move("g7g6"), move("d8e7"), 50, 1.0));

        assertThat(hard.probability(hidden))
                .isGreaterThan(SCORES.at(2000, BLITZ).probability(hidden));
        assertThat(hard.mistakeChance(null)).isGreaterThan(2 * easy.mistakeChance(null));
    }

    @Test
    void everyPositionOfRandomGamesHasChancesThatAddUpToOne() {
        Random random = new Random(1);
        for (int game = 0; game < 12; game++) {
            Position position = game % 2 == 0 ? Position.initial() : Position.chess960(random.nextInt(960));
            LastMoves last = LastMoves.NONE;
            for (int ply = 0; ply < 200 && !position.legalMoves().isEmpty(); ply++) {
                MoveProbabilities chances = MODEL.score(position, last).at(random.nextInt(4000), BLITZ);
                assertThat(chances.probabilityOfAny(any -> true)).isCloseTo(1, within(1e-9));
                assertThat(chances.mistakeChance(null)).isBetween(0.0, 1.0);
                List<Move> moves = position.legalMoves();
                Move move = moves.get(random.nextInt(moves.size()));
                last = last.after(position, move);
                position = position.play(move);
            }
        }
    }

    @Test
    void aFinishedPositionAndAnIllegalMoveAreRefused() {
        assertThatThrownBy(() -> MODEL.score(Fen.parse("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"), LastMoves.NONE))
                .hasMessageContaining("no legal move");
        assertThatThrownBy(() -> SCORES.at(1500, BLITZ).probability(new Move(0, 63)))
                .hasMessage("a1h8 is not legal here");
    }

    @Test
    void fideRatingsConvertToLevelsAndBack() {
        Conditions board = Conditions.of(null, true);

        assertThat(board.level(2400)).isEqualTo(2600);
        assertThat(board.rating(2600)).isEqualTo(2400);
        assertThat(BLITZ.level(2400)).isEqualTo(2400);
    }
}
