package org.kibitz.feature;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameTags;
import org.kibitz.events.Mode;
import org.kibitz.events.Stuck;

/**
 * What is stored of a game beside its moves.
 *
 * @param format the version of this record and of the pages of moves
 * @param fen the position after the last ply
 * @param signalled whether the last ply was published as a board's signal of the result
 * @param tip the context after the last ply
 * @param complaint the last error reported for this game, so that each resend does not report it again
 */
record GameMetadata(
        int format,
        long seq,
        int revision,
        Mode mode,
        GameTags tags,
        SourceLeadership sources,
        int plies,
        String fen,
        MoveContext tip,
        @Nullable Ending ending,
        boolean signalled,
        @Nullable Stuck stuck,
        @Nullable String complaint) {
    static final int FORMAT = 1;

    record Ending(String result, @Nullable String termination) {}

    GameMetadata withRevision(int next) {
        return new GameMetadata(
                format, seq, next, mode, tags, sources, plies, fen, tip, ending, signalled, stuck, complaint);
    }

    GameMetadata withSources(SourceLeadership others) {
        return new GameMetadata(
                format, seq, revision, mode, tags, others, plies, fen, tip, ending, signalled, stuck, complaint);
    }
}
