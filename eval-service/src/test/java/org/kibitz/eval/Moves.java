package org.kibitz.eval;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import org.kibitz.chess.Color;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;
import org.kibitz.chess.Uci;
import org.kibitz.events.Json;
import org.kibitz.events.ListedRatings;
import org.kibitz.events.Mode;
import org.kibitz.events.Platform;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.PlyRecordBuilder;
import org.kibitz.events.Side;

/** Move events as the feature service gives them. */
public final class Moves {
    public static final String OPERA_GAME = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5"
            + " cxb5 Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#";

    private Moves() {}

    public static List<PlyRecord> of(String sans) {
        return of("game", Mode.BACKFILL, Fen.INITIAL, sans);
    }

    /** Seq 1 is left for the start. */
    public static List<PlyRecord> of(String gameId, Mode mode, String fen, String sans) {
        List<PlyRecord> moves = new ArrayList<>();
        Position position = Fen.parse(fen);
        for (String san : sans.split(" ")) {
            Move move = San.parse(position, san);
            Position next = position.play(move);
            int ply = moves.size() + 1;
            moves.add(new PlyRecordBuilder(gameId, ply)
                    .color(position.turn() == Color.WHITE ? Side.WHITE : Side.BLACK)
                    .mode(mode)
                    .move(san, Uci.write(position, move))
                    .fens(Fen.write(position), Fen.write(next))
                    .build());
            position = next;
        }
        return moves;
    }

    /** The same moves as played on Lichess, where the probe is the first level. */
    public static List<PlyRecord> online(List<PlyRecord> moves) {
        return moves.stream()
                .map(move -> with(move, "listed", new ListedRatings(null, null, Platform.LICHESS)))
                .toList();
    }

    /** The move with one field of its JSON replaced. */
    public static PlyRecord with(PlyRecord move, String field, Object value) {
        ObjectNode json = Json.mapper().valueToTree(move);
        return Json.read(Json.write(json.putPOJO(field, value)), PlyRecord.class);
    }

    public static PlyRecord withFens(PlyRecord move, String before, String after) {
        return new PlyRecordBuilder(move.gameId(), move.ply())
                .seq(move.seq())
                .color(move.color())
                .mode(move.mode())
                .receivedAt(move.receivedAt())
                .move(move.san(), move.uci())
                .fens(before, after)
                .build();
    }
}
