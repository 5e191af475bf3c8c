package org.kibitz.identity;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameIds;
import org.kibitz.events.GameTags;

/**
 * The little of a game that is needed to tell it from others. Texts are in lower case with no spaces.
 *
 * @param round without the board: 4 for {@code 4.12}
 * @param board all that places the game within its round
 * @param time when it began, or failing that when it ended
 * @param position the pieces of the first position; null for the standard one
 * @param moves as {@link MoveCodes}
 * @param result null while the game goes on
 * @param complete whether there are no more moves than these
 */
public record GameSummary(
        PlayerKey white,
        PlayerKey black,
        @Nullable String event,
        @Nullable String date,
        @Nullable String round,
        @Nullable String board,
        @Nullable String time,
        @Nullable String position,
        String moves,
        @Nullable String result,
        boolean complete) {
    private static final int LONGEST_TEXT = 80;
    private static final int MAX_PLIES = 400;
    private static final String STANDARD = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
    private static final List<String> TIME_TAGS =
            List.of("GameStartTime", "StartTime", "UTCTime", "Time", "GameEndTime", "EndTime");

    public static GameSummary of(GameTags tags, String moves, @Nullable String result, boolean complete) {
        String round = folded(tags.round());
        String board = folded(tags.board());
        int dot = round == null ? -1 : round.indexOf('.');
        if (round != null && dot > 0) {
            String within = round.substring(dot + 1);
            board = board == null || within.equals(board) || within.endsWith("." + board)
                    ? within
                    : within + "." + board;
            round = round.substring(0, dot);
        }
        return new GameSummary(
                PlayerKey.of(tags.white()),
                PlayerKey.of(tags.black()),
                folded(tags.event()),
                folded(tags.date()),
                round,
                board,
                time(tags.otherTags()),
                pieces(tags.fen()),
                moves.substring(0, Math.min(moves.length(), MAX_PLIES * MoveCodes.CHARS_A_PLY)),
                result,
                complete);
    }

    public int plies() {
        return moves.length() / MoveCodes.CHARS_A_PLY;
    }

    public boolean finished() {
        return result != null;
    }

    /** Whether this has all the other's moves, and perhaps more. */
    public boolean continues(GameSummary other) {
        return moves.startsWith(other.moves);
    }

    /** Whether this has all the other's moves, and more or a result. */
    public boolean isAheadOf(GameSummary other) {
        return continues(other) && (plies() > other.plies() || (finished() && !other.finished()));
    }

    /** These tags with the other's moves and result. */
    public GameSummary withPlayOf(GameSummary other) {
        return new GameSummary(
                white, black, event, date, round, board, time, position, other.moves, other.result, other.complete);
    }

    public GameSummary startingFrom(String fen) {
        return new GameSummary(white, black, event, date, round, board, time, pieces(fen), moves, result, complete);
    }

    boolean namesPlayers() {
        return white.isKnown() || black.isKnown();
    }

    static @Nullable String folded(@Nullable String text) {
        return text == null || text.isBlank()
                ? null
                : brief(text.toLowerCase(Locale.ROOT).replace(" ", ""));
    }

    static @Nullable String brief(@Nullable String text) {
        return text == null || text.length() <= LONGEST_TEXT ? text : GameIds.digest(text);
    }

    private static @Nullable String pieces(@Nullable String fen) {
        String pieces = fen == null ? STANDARD : fen.strip().split(" ", 2)[0];
        return pieces.equals(STANDARD) ? null : brief(pieces);
    }

    /** With the tag's name, since only two values of one tag can be compared. */
    private static @Nullable String time(@Nullable Map<String, String> tags) {
        for (String name : TIME_TAGS) {
            String value = tags == null ? null : tags.get(name);
            if (value != null && !value.contains("?")) {
                return name + "=" + folded(value);
            }
        }
        return null;
    }
}
