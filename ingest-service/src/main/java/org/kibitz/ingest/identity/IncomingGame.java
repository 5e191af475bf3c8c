package org.kibitz.ingest.identity;

import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.Variants;
import org.kibitz.events.GameIds;
import org.kibitz.events.GameTags;
import org.kibitz.events.Update;
import org.kibitz.identity.GameSummary;
import org.kibitz.identity.MoveCodes;
import org.kibitz.ingest.Placement;

/** One game of a push or a file, and what has been found out about it. */
final class IncomingGame {
    /** LiveChess Cloud's ids name a board, and so change with its number. */
    private static final String BOARD_ID = "livechess-";

    private static final Pattern ID_TAG = Pattern.compile("(?i)GameId|GameURL|Link");

    final Update update;
    final GameSummary summary;
    /** Whether its id is one that its source has given to the game, and not made from its tags. */
    final boolean givenId;

    @Nullable
    KnownGame known;

    /** A known game that it resembles, and is kept apart from. */
    @Nullable
    KnownGame rival;

    /** Its place in its round; 0 if that gives it no board. */
    int order;

    /** Whether its round has other games. */
    boolean sharesRound;

    IncomingGame(Update update) {
        this.update = update;
        GameTags tags = update.tags();
        String moves = MoveCodes.of(update.moves(), () -> Variants.start(tags.variant(), tags.fen()));
        boolean allRead = moves.length() == update.moves().size() * MoveCodes.CHARS_A_PLY;
        summary = GameSummary.of(tags, moves, update.result(), update.complete() && allRead);
        givenId = GameIds.isFromSite(alias()) || inTag(alias(), tags.otherTags());
    }

    /** A site's own id needs no checking, so such a game is remembered only for its place in its round. */
    static boolean isNeeded(Update update) {
        return update.fromPly() == 0 && (!GameIds.isFromSite(update.gameId()) || Placement.goesByOrder(update.tags()));
    }

    /** Whether its id goes to another game when the boards are renumbered. */
    boolean namesBoard() {
        return alias().startsWith(BOARD_ID);
    }

    /** A game that is alone in its round is not given a board. */
    @Nullable
    String board() {
        boolean byOrder = order > 0 && (sharesRound || Placement.isBroadcast(update.tags()));
        return byOrder ? String.valueOf(order) : update.tags().board();
    }

    /** The id that its tags give. */
    String alias() {
        return update.gameId();
    }

    private static boolean inTag(String id, @Nullable Map<String, String> tags) {
        return tags != null
                && tags.entrySet().stream()
                        .anyMatch(tag -> ID_TAG.matcher(tag.getKey()).matches()
                                && GameIds.safe(tag.getValue()).equals(id));
    }
}
