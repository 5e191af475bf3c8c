package org.kibitz.chess;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.RandomGames.Ply;

class RoundTripTest {
    private static final List<Ply> PLIES = RandomGames.mixed(3, 40, 250);

    @Test
    void aWrittenFenReadsBackAsTheSamePosition() {
        for (Ply ply : PLIES) {
            Position read = Fen.parse(Fen.write(ply.before()));
            assertThat(read).isEqualTo(ply.before());
            assertThat(read.hash()).isEqualTo(ply.before().hash());
            assertThat(Uci.write(read, ply.move())).isEqualTo(Uci.write(ply.before(), ply.move()));
        }
    }

    @Test
    void everyLegalMoveReadsBackFromSanAndUci() {
        for (Ply ply : PLIES) {
            Position position = ply.before();
            for (Move move : position.legalMoves()) {
                String uci = Uci.write(position, move);
                assertThat(List.of(
                                San.parse(position, San.write(position, move)),
                                San.parse(position, uci),
                                Uci.parse(position, uci)))
                        .isEqualTo(List.of(move, move, move));
            }
        }
    }

    @Test
    void aMangledFenIsRefusedOrIsPlayable() {
        Random random = new Random(4);
        List<Position> accepted = new ArrayList<>();
        for (int i = 0; i < 30_000; i++) {
            String fen = Fen.write(PLIES.get(random.nextInt(PLIES.size())).before());
            try {
                accepted.add(Fen.parse(mangle(fen, "pnbrqkPNBRQK0123456789/ -wacehAH\n\u0000é♞", random)));
            } catch (FenException e) {
                assertThat(e.getMessage()).hasSizeLessThan(120).doesNotContain("\n");
            }
        }
        assertThat(accepted).hasSizeBetween(1_000, 20_000);
        for (Position position : accepted) {
            for (Move move : position.legalMoves()) {
                Position after = position.play(move);
                assertThat(Fen.parse(Fen.write(after))).isEqualTo(after);
            }
        }
    }

    @Test
    void aMangledMoveIsRefusedOrIsLegal() {
        Random random = new Random(5);
        int accepted = 0;
        for (int i = 0; i < 30_000; i++) {
            Ply ply = PLIES.get(random.nextInt(PLIES.size()));
            boolean san = i % 3 != 0;
            String text = mangle(
                    san ? San.write(ply.before(), ply.move()) : ply.move().toString(),
                    "abcdefgh0123456789NBRQKPOqkx-=+#()@. \n♞İ",
                    random);
            try {
                assertThat(san ? San.parse(ply.before(), text) : Uci.parse(ply.before(), text))
                        .isIn(ply.before().legalMoves());
                accepted++;
            } catch (MoveException e) {
                assertThat(e.getMessage()).hasSizeLessThan(120).doesNotContain("\n");
            }
        }
        assertThat(accepted).isBetween(500, 20_000);
    }

    private static String mangle(String text, String alphabet, Random random) {
        StringBuilder out = new StringBuilder(text);
        for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
            int at = random.nextInt(out.length());
            char c = alphabet.charAt(random.nextInt(alphabet.length()));
            switch (random.nextInt(4)) {
                case 0 -> out.insert(at, c);
                case 1 -> out.deleteCharAt(at);
                default -> out.setCharAt(at, c);
            }
        }
        return out.toString();
    }
}
