package org.kibitz.chess.pgn;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;

/** Writes games in PGN's export format. */
public final class PgnWriter {
    private static final int WIDTH = 79;
    private static final Set<String> STANDARD_RESULTS = Set.of("1-0", "0-1", "1/2-1/2", "*");
    private static final Pattern TAG_NAME = Pattern.compile("[A-Za-z][\\w-]*");
    private static final Pattern SPACES = Pattern.compile("[\\p{Cc}\\p{Z}]+");
    /** A line that starts with a bracket or a percent sign could be taken for a tag or an escape. */
    private static final Pattern BREAK = Pattern.compile(" (?![\\[%])");

    /**
     * A move and its notes.
     *
     * @param nag a numeric annotation glyph; 0 for none
     */
    public record Entry(Move move, int nag, @Nullable String comment) {}

    private PgnWriter() {}

    /**
     * Writes one game and a blank line. The seven standard tags come first, then the others in the map's order. The
     * Result, FEN, SetUp and Variant tags follow from the other arguments.
     *
     * @param result {@code *} or what {@link Results#canonical} gives. One that the standard lacks is only in the tag,
     *     and the moves end in {@code *}, since other programs would take {@code 0-0} for castling
     * @throws IllegalArgumentException for an illegal move, result or tag name, before anything is written
     */
    public static void write(Appendable out, Map<String, String> tags, Position start, List<Entry> moves, String result)
            throws IOException {
        if (!result.equals("*") && !result.equals(Results.canonical(result))) {
            throw new IllegalArgumentException(MovetextDetector.quoted(result) + " is not a result");
        }
        StringBuilder text = new StringBuilder();
        allTags(tags, start, result).forEach((name, value) -> {
            String escaped = oneLine(value).replace("\\", "\\\\").replace("\"", "\\\"");
            text.append('[').append(name).append(" \"").append(escaped).append("\"]\n");
        });
        text.append('\n');
        Position position = start;
        boolean numbered = true;
        for (Entry entry : moves) {
            boolean white = position.turn() == Color.WHITE;
            String number = white || numbered ? position.fullmoveNumber() + (white ? ". " : "... ") : "";
            word(text, number + San.write(position, entry.move()));
            if (entry.nag() > 0) {
                word(text, "$" + entry.nag());
            }
            numbered = comment(text, entry.comment());
            position = position.play(entry.move());
        }
        word(text, STANDARD_RESULTS.contains(result) ? result : "*");
        out.append(text.append("\n\n"));
    }

    private static Map<String, String> allTags(Map<String, String> given, Position start, String result) {
        Map<String, String> tags = new LinkedHashMap<>();
        for (String name : List.of("Event", "Site", "Date", "Round", "White", "Black", "Result")) {
            tags.put(name, name.equals("Date") ? "????.??.??" : "?");
        }
        given.forEach((name, value) -> {
            if (!TAG_NAME.matcher(name).matches()) {
                throw new IllegalArgumentException(MovetextDetector.quoted(name) + " is not a tag's name");
            }
            String spelled = tags.keySet().stream()
                    .filter(name::equalsIgnoreCase)
                    .findFirst()
                    .orElse(name);
            tags.put(spelled, value);
        });
        tags.keySet().removeIf(name -> name.matches("(?i)FEN|SetUp|Variant"));
        // The canonical Result no longer shows a forfeit or a bye, so the Termination tag must.
        Results.Reason reason = Results.reason(tags.get("Result"));
        if (reason != null && tags.keySet().stream().noneMatch("Termination"::equalsIgnoreCase)) {
            tags.put("Termination", reason.termination());
        }
        tags.put("Result", result);
        if (start.isChess960()) {
            tags.put("Variant", "Chess960");
        }
        if (start.isChess960() || !Fen.write(start).equals(Fen.INITIAL)) {
            tags.put("SetUp", "1");
            tags.put("FEN", Fen.write(start));
        }
        return tags;
    }

    /** Gives whether there was anything to write. PGN has no way to escape a closing brace. */
    private static boolean comment(StringBuilder text, @Nullable String comment) {
        String body = comment == null ? "" : oneLine(comment).replace('{', '(').replace('}', ')');
        if (body.isEmpty()) {
            return false;
        }
        String pending = "";
        for (String piece : BREAK.split("{" + body + "}", -1)) {
            pending = pending.isEmpty() ? piece : pending + " " + piece;
            // Some readers miss a command that is split between lines.
            if (pending.lastIndexOf("[%") <= pending.lastIndexOf(']') || pending.endsWith("}")) {
                word(text, pending);
                pending = "";
            }
        }
        return true;
    }

    private static void word(StringBuilder text, String word) {
        int column = text.length() - text.lastIndexOf("\n") - 1;
        if (column > 0) {
            text.append(column + 1 + word.length() > WIDTH ? '\n' : ' ');
        }
        text.append(word);
    }

    private static String oneLine(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip();
    }
}
