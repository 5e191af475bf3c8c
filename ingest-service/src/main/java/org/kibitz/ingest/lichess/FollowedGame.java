package org.kibitz.ingest.lichess;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Update;
import org.kibitz.events.UpdateMove;
import org.kibitz.ingest.source.Feed;
import org.kibitz.ingest.web.HttpStatusException;
import org.kibitz.ingest.web.JsonLines;

/**
 * Puts one game together from its routes. The stream has the moves, but no time control and perhaps no winner. The
 * export has those, and the last word on the moves once the game is over. Either alone will do.
 */
final class FollowedGame {
    /** A time control that comes late makes every service start again, so the export is worth a few tries. */
    private static final int EXPORT_TRIES = 3;

    private final LichessApi lichess;
    private final String id;
    private final String source;
    private final Feed feed;
    private @Nullable SentMoves line;
    private int failedExports;
    private boolean exportMissing;
    private boolean described;
    private int streamed;
    private boolean over;

    FollowedGame(LichessApi lichess, String id, String source, Feed feed) {
        this.lichess = lichess;
        this.id = id;
        this.source = source;
        this.feed = feed;
    }

    String id() {
        return id;
    }

    /** Whether there is no more to send: it has ended, or is refused. */
    boolean over() {
        return over;
    }

    boolean exportMissing() {
        return exportMissing;
    }

    /** Opens the stream, which starts again from the first move; null if the game turns out to be over. */
    @Nullable
    JsonLines open() throws IOException, InterruptedException {
        try {
            export();
        } catch (IOException e) {
            if (line == null && ++failedExports < EXPORT_TRIES) {
                throw e;
            }
        }
        described = false;
        streamed = 0;
        return over ? null : lichess.gameStream(id);
    }

    /** Asks for the game as it stands. */
    void export() throws IOException, InterruptedException {
        try {
            GameDescription export = new GameDescription(lichess.gameExport(id));
            exportMissing = false;
            if (!export.id().equals(id)) {
                throw new IOException("the answer is not this game");
            }
            adopt(export);
        } catch (HttpStatusException e) {
            exportMissing = e.missing();
            if (!exportMissing) {
                throw e;
            }
        }
    }

    /** Sends what an export adds. A game that is first seen finished goes as one snapshot. */
    void adopt(GameDescription export) throws InterruptedException {
        try {
            Update pairing = export.pairing(source);
            SentMoves known = line == null ? new SentMoves(pairing, feed) : line;
            List<UpdateMove> moves = export.moves(known.position(0));
            known.retag(pairing);
            if (export.over()) {
                over = true;
                known.finish(moves, export);
                return;
            }
            if (line == null) {
                feed.emit(pairing);
            }
            line = known;
            if (moves.stream().allMatch(move -> move.clockMs() != null)) {
                known.extend(moves);
            }
        } catch (IllegalArgumentException e) {
            refuse(export, e);
        }
    }

    /**
     * Takes the stream's next line.
     *
     * @throws IOException if it makes no sense, which a new stream may mend
     */
    void accept(JsonNode json) throws IOException, InterruptedException {
        if (json.has("id")) {
            GameDescription description = new GameDescription(json);
            if (!described) {
                described = true;
                begin(description);
            } else if (description.over()) {
                end(description);
            }
        } else if (json.has("fen")) {
            move(StreamFrame.of(json));
        }
    }

    /** Whether the moves sent so far lead to this frame. */
    boolean isAt(StreamFrame frame) {
        return line != null && frame.showsExactly(line.last());
    }

    /** Takes a frame from elsewhere than the game's stream. False unless it follows the last move. */
    boolean append(StreamFrame frame) throws InterruptedException {
        UpdateMove move = line == null ? null : frame.moveFrom(line.last());
        if (line != null && move != null) {
            line.replay(line.size(), move);
        }
        return move != null;
    }

    private void begin(GameDescription first) throws InterruptedException {
        if (line != null) {
            return;
        }
        try {
            Update pairing = first.pairing(source);
            line = new SentMoves(pairing, feed);
            feed.emit(pairing);
        } catch (IllegalArgumentException e) {
            refuse(first, e);
        }
    }

    /** Nothing announces a takeback: the next position just follows from an earlier one. */
    private void move(StreamFrame frame) throws IOException, InterruptedException {
        SentMoves known = line;
        if (known == null) {
            throw new IOException("the stream does not say what game it is");
        }
        streamed = Math.min(streamed, known.size());
        if (streamed == 0 && frame.shows(known.position(0))) {
            return;
        }
        for (int plies = streamed; plies >= 0 && plies < Update.MAX_PLIES; plies--) {
            UpdateMove move = frame.moveFrom(known.position(plies));
            if (move != null) {
                if (plies == streamed) {
                    known.replay(plies, move);
                } else {
                    known.takeBack(plies, move);
                }
                streamed = plies + 1;
                return;
            }
        }
        throw new IOException("no legal move leads to the stream's position after ply " + streamed);
    }

    private void end(GameDescription last) throws IOException, InterruptedException {
        SentMoves known = Objects.requireNonNull(line);
        boolean enough = last.unplayed() || last.result(known.position(Math.min(streamed, known.size()))) != null;
        try {
            export();
        } catch (IOException e) {
            if (!enough) {
                throw e;
            }
        }
        if (over) {
            return;
        }
        if (!enough && !exportMissing) {
            throw new IOException("the game is over, but its result is not given yet");
        }
        if (!enough) {
            feed.warning(last.address() + ": the game is over, but Lichess does not say who won");
        }
        over = true;
        known.finish(Math.min(streamed, known.size()), last);
    }

    private void refuse(GameDescription game, IllegalArgumentException cause) {
        over = true;
        feed.badGame(game.address() + ": " + cause.getMessage());
    }
}
