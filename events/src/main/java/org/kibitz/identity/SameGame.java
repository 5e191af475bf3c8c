package org.kibitz.identity;

import static org.kibitz.identity.MoveOverlap.CONCLUSIVE;
import static org.kibitz.identity.MoveOverlap.FEW;
import static org.kibitz.identity.MoveOverlap.OPENING;

import java.util.Objects;
import org.kibitz.events.Finish;

/**
 * Decides whether what a source offers is a known game, perhaps corrected, or another game. In doubt it is another: a
 * copy can be deleted, but an overwritten game is lost.
 */
public final class SameGame {
    /** A game in play may lose so many plies to any correction. */
    private static final int SLIP = 4;

    private final GameSummary known;
    private final GameSummary offered;
    private final TagChanges tags;
    private final MoveOverlap moves;

    public SameGame(GameSummary known, GameSummary offered) {
        this.known = known;
        this.offered = offered;
        this.tags = TagChanges.between(known, offered);
        this.moves = new MoveOverlap(known, offered);
    }

    public TagChanges tags() {
        return tags;
    }

    public MoveOverlap moves() {
        return moves;
    }

    /** A quick test that spares most pairs of games the others: false if the offered one cannot be an edit. */
    public static boolean mayBeEdit(GameSummary known, GameSummary offered) {
        if (known.finished() && !offered.finished()) {
            return false;
        }
        int players = exactly(known.white(), offered) + exactly(known.black(), offered);
        if (players == 2) {
            return true;
        }
        MoveOverlap moves = new MoveOverlap(known, offered);
        boolean sameRound =
                Objects.equals(known.round(), offered.round()) && Objects.equals(known.event(), offered.event());
        return moves.common() >= FEW || (moves.agree() && (players == 1 || sameRound || !known.namesPlayers()));
    }

    /** When the game's own source gives both the same id. */
    public boolean underOneId() {
        if ((known.plies() == 0 && !known.finished()) || moves.common() >= CONCLUSIVE) {
            return true;
        }
        if (offered.plies() == 0 && !offered.complete()) {
            return !tags.otherPairing() && !(known.finished() && (tags.replaced() == 2 || tags.time()));
        }
        if (tags.otherPairing()) {
            return !known.finished() && moves.common() >= FEW && moves.keepsMost();
        }
        return known.finished() ? correctsFinishedGame() : correctsGameInPlay();
    }

    /** When both have the same tags, and so the same id, which says little if they name no player. */
    public boolean underSameTags() {
        if (!underOneId() || shareOnlyOpening()) {
            return false;
        }
        if (known.namesPlayers() || known.board() != null || known.moves().equals(offered.moves())) {
            return true;
        }
        if (moves.agree()) {
            return !known.finished() || !offered.complete() || (moves.common() >= FEW && moves.keepsMost());
        }
        return moves.similar() || (moves.common() >= 2 && moves.keepsMost());
    }

    /** When another source, which may lag behind or misread a move, gives both the same id. */
    public boolean fromAnotherSource() {
        if (moves.common() >= CONCLUSIVE) {
            return true;
        }
        boolean strangers = tags.kept() == 0 && (tags.replaced() > 0 || (tags.event() && moves.common() < 2));
        if (strangers || tags.otherPairing() || shareOnlyOpening()) {
            return false;
        }
        if (moves.agree()) {
            return !(known.finished() && tags.time()) || moves.common() >= OPENING;
        }
        if (tags.kept() == 2) {
            return (!known.finished() && !offered.finished()) || underOneId();
        }
        return misread();
    }

    /** Whether two lines differ as little as two readings of one board do. */
    private boolean misread() {
        int differing = Math.min(known.plies(), offered.plies()) - moves.shared();
        // A source of whole games is compared again at its next move, so an early difference need not be decided yet.
        int fewest = offered.complete() && !offered.finished() && !known.finished() ? 1 : FEW;
        return moves.common() >= OPENING || (moves.common() >= fewest && differing <= 2);
    }

    /**
     * When the game's own source gives them different ids, because a tag differs.
     *
     * @param gone whether the known game is missing from a file that should have it
     */
    public boolean afterEdit(boolean gone) {
        if ((known.finished() && !offered.finished()) || (tags.position() && !gone) || !underOneId()) {
            return false;
        }
        if (shareOnlyOpening()) {
            return false;
        }
        if (tags.kept() == 2) {
            return gone || samePlayersEdited();
        }
        if (!moves.continues() && !moves.similar() && !(moves.common() >= FEW && moves.keepsMost())) {
            return false;
        }
        return tags.replaced() == 0 ? unnamedPlayersEdited(gone) : playerReplaced(gone);
    }

    /** Whether two games that are kept apart are so alike that the sender should be told. */
    public boolean lookAlike() {
        return known.moves().equals(offered.moves()) && tags.kept() > 0 && known.plies() >= FEW;
    }

    /** With no round or board to say that they are one game, even a long opening is too little. */
    private boolean shareOnlyOpening() {
        boolean placed = known.round() != null || known.board() != null;
        boolean bothFinished = known.finished() && offered.finished();
        return !placed && (bothFinished || !known.namesPlayers()) && moves.diverge();
    }

    private boolean correctsFinishedGame() {
        if (known.plies() == 0) {
            boolean unplayed = Finish.NO_RESULT.equals(known.result());
            boolean sameTags = !tags.suggestNewGame() && (offered.plies() == 0 || tags.kept() > 0 || unplayed);
            return offered.finished() || sameTags;
        }
        if ((tags.time() || tags.position()) && !(moves.continues() && moves.common() >= OPENING)) {
            return false;
        }
        if (moves.agree()) {
            boolean noRematch = offered.finished() || !offered.complete();
            return moves.continues()
                    || (tags.suggestNewGame()
                            ? offered.finished() && moves.keepsMost()
                            : noRematch || moves.keepsMost());
        }
        return changesMovesOfFinishedGame();
    }

    private boolean changesMovesOfFinishedGame() {
        if (moves.common() >= OPENING && !tags.suggestNewGame()) {
            return true;
        }
        if (offered.finished()) {
            return moves.similar() && (known.plies() >= OPENING || Objects.equals(known.result(), offered.result()));
        }
        boolean nearEnd = known.plies() - moves.common() <= SLIP && moves.keepsMost();
        return !tags.suggestNewGame() && (nearEnd || moves.similar());
    }

    private boolean correctsGameInPlay() {
        if (moves.keepsMost() || moves.similar()) {
            return true;
        }
        if (tags.suggestNewGame()) {
            return false;
        }
        if (moves.agree()) {
            boolean startedAgain = known.plies() >= OPENING && offered.plies() < FEW;
            return !startedAgain || !offered.complete() || offered.finished();
        }
        boolean sameOpening = moves.common() >= (known.plies() < OPENING ? 2 : FEW);
        return sameOpening || known.plies() - moves.shared() <= SLIP || 2 * moves.shared() >= known.plies();
    }

    /** The same two people also meet in the next game of a match, and in an event's second half. */
    private boolean samePlayersEdited() {
        if (tags.swapped() && (tags.round() || tags.board())) {
            return moves.common() >= (known.finished() ? CONCLUSIVE : 2);
        }
        if (!known.finished() || moves.shared() >= FEW || !tags.occasion()) {
            return true;
        }
        return moves.shared() >= 2 && tags.count() == 1;
    }

    private boolean unnamedPlayersEdited(boolean gone) {
        if (gone) {
            return !tags.board() || moves.common() > 0;
        }
        if (tags.occasion() || tags.board()) {
            return moves.common() >= (tags.kept() == 1 ? OPENING : CONCLUSIVE);
        }
        return sameBoard() || moves.common() >= OPENING || (moves.common() >= FEW && known.plies() == offered.plies());
    }

    private boolean playerReplaced(boolean gone) {
        boolean alike = moves.shared() >= FEW;
        if (tags.occasion() || tags.teams()) {
            return tags.kept() == 0
                    ? gone && alike
                    : moves.common() >= CONCLUSIVE || (gone && (alike || !tags.round()));
        }
        if (tags.kept() == 0) {
            return gone ? alike || sameBoard() : sameBoard() && moves.common() >= OPENING;
        }
        // One person plays one game a round, except in a simultaneous exhibition.
        return gone || sameBoard() || moves.common() >= OPENING || (alike && known.round() != null && !tags.board());
    }

    private boolean sameBoard() {
        return known.event() != null && known.board() != null && known.board().equals(offered.board());
    }

    private static int exactly(PlayerKey player, GameSummary game) {
        return player.isExactly(game.white()) || player.isExactly(game.black()) ? 1 : 0;
    }
}
