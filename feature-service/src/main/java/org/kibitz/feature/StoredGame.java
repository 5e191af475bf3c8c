package org.kibitz.feature;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.chess.pgn.Variants;
import org.kibitz.events.GameTags;
import org.kibitz.events.Update;
import org.kibitz.events.UpdateMove;
import org.kibitz.identity.GameSummary;
import org.kibitz.identity.MoveCodes;
import org.kibitz.identity.SameGame;
import org.kibitz.stage.Store;

/** A known game as a whole: to compare an update with, to publish under another id, or to forget. */
final class StoredGame {
    private final Store store;
    private final String id;
    private final GameMetadata game;
    private @Nullable MoveList line;

    private StoredGame(Store store, String id, GameMetadata game) {
        this.store = store;
        this.id = id;
        this.game = game;
    }

    static @Nullable StoredGame find(Store store, String id) {
        GameMetadata game = store.get(id, GameMetadata.class);
        return game == null ? null : new StoredGame(store, id, game);
    }

    String id() {
        return id;
    }

    GameMetadata game() {
        return game;
    }

    SameGame compare(Update update) {
        StringBuilder known = new StringBuilder();
        for (int index = 0; index < game.plies(); index++) {
            known.append(MoveCodes.of(line().get(index).uci()));
        }
        Position start = ValidatedUpdate.start(update, game.tags(), line().position(0));
        int from = update.fromPly();
        String offered = "";
        if (from <= game.plies()) {
            offered = known.substring(0, from * MoveCodes.CHARS_A_PLY)
                    + MoveCodes.of(update.moves(), () -> from == 0 ? start : line().position(from));
        }
        boolean allRead = offered.length() == (from + update.moves().size()) * MoveCodes.CHARS_A_PLY;
        GameMetadata.Ending ending = game.ending();
        return new SameGame(
                GameSummary.of(game.tags(), known.toString(), ending == null ? null : ending.result(), true),
                GameSummary.of(update.tags(), offered, ValidatedUpdate.result(update), update.complete() && allRead)
                        .startingFrom(Fen.write(start)));
    }

    /** Whether the update gives a known move another clock. */
    boolean hasOtherClock(Update update) {
        for (int index = update.fromPly();
                index < Math.min(game.plies(), update.fromPly() + update.moves().size());
                index++) {
            Long known = line().get(index).clockMs();
            Long offered = update.moves().get(index - update.fromPly()).clockMs();
            if (known != null && offered != null && !known.equals(offered)) {
                return true;
            }
        }
        return false;
    }

    /** The update as that of a new game, which began with the same moves as this one but has its own clocks. */
    Update withOpening(Update update) {
        List<UpdateMove> moves = new ArrayList<>();
        for (int index = 0; index < update.fromPly(); index++) {
            moves.add(new UpdateMove(line().get(index).uci(), null, null, null, null));
        }
        moves.addAll(update.moves());
        GameTags tags = TagMerger.tags(GameTags.NONE, update.tags(), true, line().position(0));
        return update.withMoves(0, moves, update.complete()).withIdentity(update.source(), update.gameId(), tags);
    }

    /** An update that gives all of the game, under its own id. */
    Update snapshot(Instant now) {
        List<UpdateMove> moves = new ArrayList<>();
        for (int index = 0; index < game.plies(); index++) {
            Ply ply = line().get(index);
            moves.add(new UpdateMove(ply.uci(), null, ply.clockMs(), ply.elapsedMs(), ply.playedAt()));
        }
        GameMetadata.Ending ending = game.ending();
        Update snapshot = new Update(game.sources().leader(), id, 0, moves, null, true, game.tags(), null, null, now);
        return ending == null ? snapshot : snapshot.withEnding(ending.result(), ending.termination());
    }

    void delete() {
        line().cut(0);
        line().save();
        store.delete(ClockReading.key(id));
        store.delete(id);
    }

    private MoveList line() {
        if (line == null) {
            Position start = Variants.start(game.tags().variant(), game.tags().fen());
            line = new MoveList(store, id, game.plies(), start, Fen.parse(game.fen(), start.isChess960()));
        }
        return line;
    }
}
