package org.kibitz.timing.instinct;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;
import org.kibitz.chess.Squares;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.StoredModel;
import org.kibitz.timing.TimingModel;

class InstinctTest {
    private static final Instinct SHIPPED = new StoredModel(
                    ModelFiles.shipped(), TimingModel.NAME, TimingModel.FORMAT, TimingModel.INPUTS)
            .read(Instinct.FILE, Instinct::read);

    @Test
    void aRecaptureIsObviousAndAQuietPositionIsNot() {
        Position position = Position.initial();
        Trail trail = Trail.NONE;
        Glance quiet = null;
        for (String san : "e4 e5 Nf3 Nc6 Bb5 d6 d3 Bd7 Bxc6 Bxc6 Nc3 Qf6 Bg5 Qg6 Qd2 Qxg5".split(" ")) {
            quiet = san.equals("Qf6") ? SHIPPED.glance(position, trail, position.legalMoves()) : quiet;
            Move move = San.parse(position, san);
            trail = trail.after(position, move);
            position = position.play(move);
        }

        Glance glance = SHIPPED.glance(position, trail, position.legalMoves());

        assertThat(glance.chance(move -> move.to() == Squares.parse("g5"))).isGreaterThan(0.9);
        assertThat(glance.entropy()).isLessThan(quiet.entropy() / 2);
        assertThat(Math.exp(SHIPPED.appeal(position, trail, glance.favourite()) - glance.logTotal()))
                .isCloseTo(glance.favouriteChance(), within(1e-9));
    }

    @Test
    void everyPositionOfRandomGamesLooksTheSameWithColoursSwapped() {
        Random random = new Random(1);
        for (int game = 0; game < 20; game++) {
            Position position = Position.chess960(random.nextInt(960));
            for (int ply = 0; ply < 200 && !position.legalMoves().isEmpty(); ply++) {
                List<Move> moves = position.legalMoves();
                Move move = moves.get(random.nextInt(moves.size()));
                Move mirrored = new Move(move.from() ^ 56, move.to() ^ 56, move.promotion());
                Cues cues = new Cues(position, Trail.NONE);
                Cues swapped = new Cues(position.mirrored(), Trail.NONE);

                assertThat(swapped.ofBoard()).containsExactlyInAnyOrder(cues.ofBoard());
                assertThat(withoutRescue(swapped.of(mirrored))).isEqualTo(withoutRescue(cues.of(move)));
                position = position.play(move);
            }
        }
    }

    /** Of two men in equal danger, the one on the lower square counts. */
    private static int[] withoutRescue(int[] rows) {
        rows[Cue.RESCUE.ordinal()] = 0;
        return rows;
    }
}
