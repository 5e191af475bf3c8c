package org.kibitz.chess.pgn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.chess.MoveException;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;

/**
 * A game's words as moves in one language, as far as they are legal.
 *
 * @param position after the moves
 * @param cause why the next word is refused; null if none is
 */
record ParsedLine(
        PieceLetters letters,
        List<Move> moves,
        Position position,
        @Nullable String cause) {
    private static final Pattern KING_TO_CENTRE = Pattern.compile("[K♔♚](?:[a-h][1-8])?[-x]?[de][45][+#]*");
    private static final Pattern PIECE_MOVE = Pattern.compile("[KQRBN].*");
    private static final Pattern PAWN_MOVE = Pattern.compile("[a-h].*");

    /**
     * The readings that are equally good, at least one. English is the standard, so it stands alone if it makes the
     * whole game legal, unless a P may be a Dutch knight.
     */
    static List<ParsedLine> best(Position start, List<String> words) {
        ParsedLine english = of(PieceLetters.ENGLISH, start, words);
        boolean hasP = words.stream().anyMatch(word -> word.startsWith("P"));
        if (english.cause == null && !hasP) {
            return List.of(english);
        }
        long inEnglish = english.spelled(words);
        long piecesLeft = words.stream()
                .skip(english.moves.size())
                .filter(PIECE_MOVE.asMatchPredicate())
                .count();
        boolean moreThanASlip = hasP || piecesLeft > 1;
        List<ParsedLine> others = Arrays.stream(PieceLetters.values())
                .filter(letters -> letters != PieceLetters.ENGLISH)
                .map(letters -> of(letters, start, words))
                // A slip in an English game must not pass for a legal move in another language.
                .filter(other -> other.spelled(words) > inEnglish || (other.cause == null && moreThanASlip))
                .sorted(Comparator.comparingLong(other -> -other.spelled(words)))
                .toList();
        int furthest =
                others.stream().mapToInt(other -> other.reach(words)).max().orElse(-1);
        if (furthest < english.reach(words) || (furthest == english.reach(words) && !hasP)) {
            return List.of(english);
        }
        List<ParsedLine> best = new ArrayList<>(
                others.stream().filter(other -> other.reach(words) == furthest).toList());
        // A game that writes P for pawns does so on every pawn move.
        if (furthest == english.reach(words) && words.stream().noneMatch(PAWN_MOVE.asMatchPredicate())) {
            best.add(0, english);
        }
        return best;
    }

    private static ParsedLine of(PieceLetters letters, Position start, List<String> words) {
        List<Move> moves = new ArrayList<>(words.size());
        Position position = start;
        for (String word : words) {
            String english = letters.translate(word);
            String cause = english == null ? MovetextDetector.quoted(word) + " is not a move" : null;
            try {
                if (english != null) {
                    Move move = San.parse(position, english);
                    position = position.play(move);
                    moves.add(move);
                    continue;
                }
            } catch (MoveException e) {
                String message = String.valueOf(e.getMessage());
                cause = message.startsWith(english + " ") ? word + message.substring(english.length()) : message;
            }
            boolean signal = signalsResult(letters, words.subList(moves.size(), words.size()));
            return new ParsedLine(letters, moves, position, signal ? null : cause);
        }
        return new ParsedLine(letters, moves, position, null);
    }

    /** DGT boards signal a result by the kings being put in the centre. */
    private static boolean signalsResult(PieceLetters letters, List<String> refused) {
        return refused.size() <= 2
                && refused.stream()
                        .map(letters::translate)
                        .allMatch(word ->
                                word != null && KING_TO_CENTRE.matcher(word).matches());
    }

    private int reach(List<String> words) {
        return cause == null ? words.size() : moves.size();
    }

    private long spelled(List<String> words) {
        return words.stream().filter(letters::spells).count();
    }
}
