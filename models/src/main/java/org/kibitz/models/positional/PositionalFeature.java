package org.kibitz.models.positional;

import java.util.Locale;
import org.kibitz.chess.Color;

/**
 * Something that can be counted for each side, and how a commentator says that one side has more of it. In a phrase,
 * {@code @} is that side, {@code #} its lead, and {@code ~} an s if the lead is more than one.
 */
public enum PositionalFeature {
    ATTACKS(1, "@ makes # more attack~ on enemy men"),
    DEFENCES(1, "@'s men give each other # more defence~"),
    COMPONENTS(-1, "@'s men fall into # more separate group~"),
    MOBILITY(1, "@'s pieces have # more move~"),
    SQUARES(1, "@'s pieces reach # more square~"),
    NEAR_OWN_KING(1, "@ has # more move~ to cover the king"),
    NEAR_ENEMY_KING(1, "@ has # more move~ to squares beside the enemy king"),
    ISOLATED(-1, "@ has # more isolated pawn~"),
    DOUBLED(-1, "@ has # more doubled pawn~"),
    PASSED(1, "@ has # more advanced pawn~ that no pawn can attack"),
    OPEN_FILES(1, "@ has # more open file~"),
    PAWNS(0, "@ has # more pawn~"),
    KNIGHTS(0, "@ has # more knight~"),
    BISHOPS(0, "@ has # more bishop~"),
    ROOKS(0, "@ has # more rook~"),
    QUEENS(0, "@ has # more queen~"),
    BISHOP_PAIR(1, "@ has the bishop pair"),
    KNIGHT_MOVES(1, "@'s knights have # more safe move~"),
    BISHOP_MOVES(1, "@'s bishops have # more safe move~"),
    ROOK_MOVES(1, "@'s rooks have # more safe move~"),
    QUEEN_MOVES(1, "@'s queen has # more safe move~"),
    CRAMPED(-1, "@ has # more piece~ with hardly a safe move"),
    SPACE(1, "@ controls # more square~ in the enemy's half"),
    CENTRE(1, "@ bears on the centre # more time~"),
    OUTPOSTS(1, "@ has # more piece~ on an outpost"),
    BACK_RANK_MINORS(-1, "@ has # more minor piece~ on the back rank"),
    BAD_BISHOP(-1, "@ has # more fixed pawn~ on a bishop's colour"),
    ROOKS_ON_OPEN_FILES(1, "@ has # more rook~ on an open or half-open file"),
    INVADERS(1, "@ has # more piece~ in the enemy's half"),
    THREATS(1, "@ threatens # more piece~ with a lesser man"),
    TARGETS(1, "@ attacks # more pawn~ that no pawn defends"),
    LOOSE(-1, "@ has # more undefended piece~"),
    PINNED(-1, "@ has # more piece~ or pawn~ pinned to the king"),
    PAWN_ADVANCE(1, "@'s pawns are # step~ further up the board"),
    CENTRE_PAWNS(1, "@ has # more centre pawn~"),
    CONNECTED(1, "@ has # more connected pawn~"),
    BACKWARD(-1, "@ has # more backward pawn~"),
    FREE_PAWNS(1, "@ has # more pawn~ free to advance"),
    PASSERS(1, "@ has # more passed pawn~"),
    PASSER_ADVANCE(1, "@'s passed pawns have come # step~ further"),
    PROTECTED_PASSERS(1, "@ has # more protected passed pawn~"),
    BLOCKED_PASSERS(-1, "@ has # more blockaded passed pawn~"),
    KING_SHIELD(1, "@'s king has # more pawn~ for shelter"),
    KING_EXPOSURE(-1, "@'s king lies open to # more square~"),
    KING_ATTACKERS(1, "@ has # more piece~ aimed at the enemy king"),
    KING_HOLES(-1, "@'s king has # more weak square~ beside it"),
    KING_GUARDS(1, "@ has # more piece~ close to the king"),
    KING_FLIGHTS(1, "@'s king has # more free square~"),
    KING_ADVANCE(0, "@'s king is # rank~ further up the board"),
    KING_CENTRALITY(0, "@'s king is # file~ nearer the centre"),
    SAFE_CHECKS(1, "@ has # more safe check~"),
    PAWN_STORM(1, "@ has # more pawn~ storming the enemy king");

    /** The traits before this one are the paper's. */
    public static final int PAPERS = PAWNS.ordinal();

    private final int sense;
    private final String phrase;

    PositionalFeature(int sense, String phrase) {
        this.sense = sense;
        this.phrase = phrase;
    }

    /**
     * 1 for an asset, -1 for a weakness, 0 for what can be either. Material can: where the score is level, the side with
     * less of it has something in return.
     */
    public int sense() {
        return sense;
    }

    /** The name in cards and records, such as {@code open_files}. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    String words(Color leader, int lead) {
        return phrase.replace("@", leader == Color.WHITE ? "White" : "Black")
                .replace("#", Integer.toString(lead))
                .replace("~", lead == 1 ? "" : "s");
    }
}
