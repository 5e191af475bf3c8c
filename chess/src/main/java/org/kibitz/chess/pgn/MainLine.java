package org.kibitz.chess.pgn;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Move;
import org.kibitz.chess.MoveException;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;
import org.kibitz.chess.Uci;
import org.kibitz.chess.pgn.CommentCommands.Notes;

/** Collects a game's words and plays them at its end, since any of them may show the language of its piece letters. */
final class MainLine {
    private static final Pattern BEGUN = Pattern.compile("(?:[КK][рp]|[\\p{Lu}♔-♟])?[a-h]?[1-8]?[-x]?[a-h]?"
            + "|[O0]-?(?:[O0]-)?|\\d+|1-|(?:1/2?|½)(?:-(?:1/?)?)?|0\\.5?-?0?\\.?");
    private static final Pattern ENDS_IN_SQUARE = Pattern.compile(".*[a-h][1-8]");

    private final List<String> words = new ArrayList<>();
    private final List<Long> lines = new ArrayList<>();
    private final List<Notes> notes = new ArrayList<>();
    private final Position start;
    private final CommentCommands commands;

    /** The moves, and why they stop before the words do. */
    record Played(List<PgnMove> moves, @Nullable RejectedMove refusal) {}

    /**
     * @param move in English letters; null if that could be taken for a legal move
     * @param undecided whether it is only that languages differ on it, which a later move may settle
     */
    record RejectedMove(@Nullable String move, String cause, long line, boolean undecided) {}

    MainLine(Position start, CommentCommands commands) {
        this.start = start;
        this.commands = commands;
    }

    /** How many words there are, legal or not. */
    int size() {
        return words.size();
    }

    /** The number of the move that follows so many plies. */
    int moveNumber(int plies) {
        return start.fullmoveNumber() + (plies + (start.turn() == Color.WHITE ? 0 : 1)) / 2;
    }

    /** Keeps one word more than a game may have, to show that it has too many. */
    void add(String text, long line) {
        if (words.size() <= PgnReader.MAX_PLIES) {
            words.add(text);
            lines.add(line);
            notes.add(Notes.NONE);
        }
    }

    void comment(String text) {
        if (!words.isEmpty()) {
            int last = words.size() - 1;
            notes.set(last, commands.apply(notes.get(last), text));
        }
    }

    /** Gives only the moves on which all the best readings agree. */
    Played play() {
        List<ParsedLine> readings = ParsedLine.best(start, words);
        ParsedLine first = readings.get(0);
        int agreed = 0;
        while (agreed < first.moves().size() && agree(readings, agreed)) {
            agreed++;
        }
        List<PgnMove> moves = IntStream.range(0, agreed)
                .mapToObj(ply -> notes.get(ply).on(first.moves().get(ply)))
                .toList();
        if (agreed < first.moves().size()) {
            return new Played(moves, undecided(readings, agreed));
        }
        if (first.cause() == null) {
            return new Played(moves, null);
        }
        String word = words.get(agreed);
        String english = Objects.requireNonNullElse(first.letters().translate(word), word);
        String refused = isLegal(first.position(), english) ? null : english;
        return new Played(moves, new RejectedMove(refused, first.cause(), lines.get(agreed), false));
    }

    private static boolean agree(List<ParsedLine> readings, int ply) {
        Move move = readings.get(0).moves().get(ply);
        return readings.size() == 1
                || readings.stream()
                        .allMatch(other -> ply < other.moves().size()
                                && other.moves().get(ply).equals(move));
    }

    private RejectedMove undecided(List<ParsedLine> readings, int ply) {
        Position position = start;
        for (Move move : readings.get(0).moves().subList(0, ply)) {
            position = position.play(move);
        }
        Position before = position;
        List<String> meanings = readings.stream()
                .filter(reading -> ply < reading.moves().size())
                .map(reading -> San.write(before, reading.moves().get(ply)))
                .distinct()
                .toList();
        String cause = words.get(ply) + " is ambiguous (" + String.join(" or ", meanings)
                + "), as no move shows the language of the piece letters";
        return new RejectedMove(null, cause, lines.get(ply), true);
    }

    /** Whether the input's last word may be only the start of a move, number or result. O-O may be that of O-O-O. */
    boolean mayBeUnfinished(String text) {
        List<String> withIt = Stream.concat(words.stream(), Stream.of(text)).toList();
        ParsedLine whole = ParsedLine.best(start, withIt).get(0);
        // If "c4" is a legal move, the square holds no piece of the mover's, so the word is no truncated "c4xd5".
        boolean namesItsTarget = whole.moves().size() == withIt.size()
                && ENDS_IN_SQUARE.matcher(text).matches();
        if (BEGUN.matcher(text).matches() && !namesItsTarget) {
            return true;
        }
        ParsedLine before = ParsedLine.best(start, words).get(0);
        Position position = before.position();
        String typed = Objects.requireNonNullElse(before.letters().translate(text), text)
                .replace('0', 'O');
        return before.moves().size() == words.size()
                && position.legalMoves().stream()
                        .flatMap(move -> Stream.of(San.write(position, move), Uci.write(position, move)))
                        .map(spelling -> spelling.replace("+", "").replace("#", ""))
                        .anyMatch(spelling -> spelling.length() > typed.length() && spelling.startsWith(typed));
    }

    private static boolean isLegal(Position position, String text) {
        try {
            San.parse(position, text);
            return true;
        } catch (MoveException e) {
            return false;
        }
    }
}
