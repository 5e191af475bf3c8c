package org.kibitz.chess.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.chess.Color.BLACK;
import static org.kibitz.chess.Color.WHITE;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;

/** Each expected count is worked out in the comment above it. */
class NetworksTest {
    /** White: Kg1, Re1, Nf3, pawns d4 and g2. Black: Kg8, Bg4, pawns e5 and f7. */
    private static final Position SMALL = Fen.parse("6k1/5p2/8/4p3/3P2b1/5N2/6P1/4R1K1 w - - 0 1");

    @Test
    void theFirstPosition() {
        // Rooks defend 2 men each, knights 1, bishops 2, queen and king 5. Nothing joins Ra1, Nb1 and a2 to the rest
        // but Nb1-d2, and likewise Ng1-e2, so all sixteen hang together.
        assertThat(Support.of(Position.initial(), WHITE)).isEqualTo(new Support(0, 20, 1));
        // 16 pawn moves and 4 knight moves, all to the third and fourth ranks.
        assertThat(Mobility.of(Position.initial(), BLACK)).isEqualTo(new Mobility(20, 16, 0, 0));
        assertThat(PawnStructure.of(Position.initial(), WHITE)).isEqualTo(new PawnStructure(0, 0, 0, 0));
    }

    @Test
    void supportCountsAttacksDefencesAndGroups() {
        // Re1, Nf3 and d4 attack e5. Defences: Kg1-g2, Re1-g1, Nf3-e1, Nf3-g1, Nf3-d4, g2-f3.
        assertThat(Support.of(SMALL, WHITE)).isEqualTo(new Support(3, 6, 1));
        // Bg4-f3 and e5-d4 attack; Kg8-f7 defends. The groups are {g8, f7}, {e5} and {g4}.
        assertThat(Support.of(SMALL, BLACK)).isEqualTo(new Support(2, 1, 3));
    }

    @Test
    void aManThatDefendsTwoGroupsJoinsThem() {
        // a2-b3 and h2-g3 are two groups until a rook on e3 defends b3 and g3. The king stands alone.
        assertThat(Support.of(Fen.parse("k7/8/8/8/8/1P4P1/P6P/3K4 w - - 0 1"), WHITE))
                .isEqualTo(new Support(0, 2, 3));
        assertThat(Support.of(Fen.parse("k7/8/8/8/8/1P2R1P1/P6P/3K4 w - - 0 1"), WHITE))
                .isEqualTo(new Support(0, 4, 2));
    }

    @Test
    void mobilityCountsEdgesSquaresAndBothKingsSurroundings() {
        // King f1 f2 h1 h2; rook a1 b1 c1 d1 f1 e2 e3 e4 e5; knight d2 h2 h4 g5 e5; pawns d5 e5 g3.
        // Of these 21, f1 and h2 come twice and e5 three times. Re1-f1 and Nf3-h2 end next to the king.
        assertThat(Mobility.of(SMALL, WHITE)).isEqualTo(new Mobility(21, 17, 2, 0));
        // King f8 h8 g7 h7; bishop h3 h5 f3 f5 e6 d7 c8; pawns e4 d4 f6 f5. Only f5 comes twice.
        assertThat(Mobility.of(SMALL, BLACK)).isEqualTo(new Mobility(15, 14, 0, 0));
    }

    @Test
    void aCheckIsAnAttackEdgeAndNoMobilityEdge() {
        Position check = Fen.parse("R3k3/8/8/8/8/8/8/4K3 b - - 0 1");
        assertThat(Support.of(check, WHITE).attacks()).isEqualTo(1);
        // Rook a1 to a7 and b8 c8 d8, of which d8 is next to the black king; five king moves.
        assertThat(Mobility.of(check, WHITE)).isEqualTo(new Mobility(15, 15, 0, 1));
    }

    @Test
    void aBlockedPawnCannotLeap() {
        // a2 is blocked, c2 has c3 only, and the king has three moves.
        assertThat(Mobility.of(Fen.parse("7k/8/8/8/2n5/n7/P1P5/7K w - - 0 1"), WHITE)
                        .edges())
                .isEqualTo(4);
    }

    @Test
    void pawnStructureFollowsThePaper() {
        // White: a2 a4 a5, c6, e5 f4, h5. Black: c7, g7, b3.
        Position position = Fen.parse("4k3/2p3p1/2P5/P3P2P/P4P2/1p6/P7/4K3 w - - 0 1");
        // Isolated: the a-pawns, c6, h5. Passed: a5, e5 and c6, though c7 blocks it; g7 can attack h5, and a4 is short
        // of the fifth rank. Open: b, d, g.
        assertThat(PawnStructure.of(position, WHITE)).isEqualTo(new PawnStructure(5, 2, 3, 3));
        // g7 is isolated, and a2 attacks b3.
        assertThat(PawnStructure.of(position, BLACK)).isEqualTo(new PawnStructure(1, 0, 0, 5));
    }

    @Test
    void theColoursAreTreatedAlike() {
        Random random = new Random(1);
        Position position = Position.initial();
        for (int ply = 0; ply < 300 && !position.legalMoves().isEmpty(); ply++) {
            List<Move> moves = position.legalMoves();
            position = position.play(moves.get(random.nextInt(moves.size())));
            Position twin = position.mirrored();
            assertThat(Support.of(twin, BLACK)).isEqualTo(Support.of(position, WHITE));
            assertThat(Mobility.of(twin, BLACK)).isEqualTo(Mobility.of(position, WHITE));
            assertThat(PawnStructure.of(twin, BLACK)).isEqualTo(PawnStructure.of(position, WHITE));
        }
    }
}
