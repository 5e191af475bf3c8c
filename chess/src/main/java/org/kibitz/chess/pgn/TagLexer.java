package org.kibitz.chess.pgn;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.kibitz.chess.pgn.Token.Ending;
import org.kibitz.chess.pgn.Token.Kind;

/** Reads tag pairs, with the quotes that people forget, curl or leave unescaped. */
final class TagLexer {
    private static final int LONGEST_NAME = 80;
    private static final String QUOTES = "\"“”„";
    private static final Pattern OPENING = Pattern.compile("\\[ *+([A-Za-z][\\w-]*+) *+[" + QUOTES + "]");
    private static final Pattern UNQUOTED = Pattern.compile("(?i)\\[ *+(Event|Site|Date|Round|Board|White|Black|Result"
            + "|WhiteElo|BlackElo|TimeControl|FEN|SetUp|Variant) ++'?([^\\]\"]*?)'?\\]");
    private static final Pattern BEGUN = Pattern.compile("\\[ *+([A-Za-z][\\w-]*+)? *+");
    private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\\"])");

    private final TextCursor in;

    TagLexer(TextCursor in) {
        this.in = in;
    }

    /** Whether a tag starts here, or as much of one as the input still holds. */
    boolean atTag() throws IOException {
        if (in.peek() != '[' || in.peek(1) == '%') {
            return false;
        }
        String head = in.peekLine(2 * LONGEST_NAME);
        return OPENING.matcher(head).lookingAt()
                || UNQUOTED.matcher(head).lookingAt()
                || (BEGUN.matcher(head).matches() && in.peek(head.length()) == TextCursor.END);
    }

    /** Call only {@link #atTag()}. */
    Token next() throws IOException {
        String head = in.peekLine(2 * LONGEST_NAME);
        Matcher opening = OPENING.matcher(head);
        if (opening.lookingAt()) {
            in.skip(opening.end());
            return value(opening.group(1), in.peekLine(PgnReader.MAX_TAG_LENGTH + 2));
        }
        Matcher unquoted = UNQUOTED.matcher(head);
        if (unquoted.lookingAt()) {
            in.skip(unquoted.end());
            return new Token(Kind.TAG, unquoted.group(2).strip(), unquoted.group(1), Ending.CLOSED);
        }
        in.skipLine();
        return new Token(Kind.TAG, "", "", Ending.END_OF_INPUT);
    }

    /** The value ends at the first quote before a bracket; at an escaped one only if the line has no other. */
    private Token value(String name, String rest) throws IOException {
        int escapedClose = -1;
        boolean escaped = false;
        for (int i = 0; i < rest.length(); i++) {
            char c = rest.charAt(i);
            if (QUOTES.indexOf(c) >= 0 && bracketAfter(rest, i) > 0) {
                if (!escaped && (c == '"' || rest.indexOf('"', i) < 0)) {
                    return closed(name, rest, i);
                }
                escapedClose = i;
            }
            escaped = !escaped && c == '\\';
        }
        // Where the input ends on this line, the true closing quote may be yet to come.
        if (escapedClose >= 0 && in.peek(rest.length()) != TextCursor.END) {
            return closed(name, rest, escapedClose);
        }
        in.skipLine();
        if (rest.length() > PgnReader.MAX_TAG_LENGTH) {
            return new Token(Kind.TAG, "", name, Ending.TOO_LONG);
        }
        Ending ending = in.peek() == TextCursor.END ? Ending.END_OF_INPUT : Ending.UNCLOSED;
        return new Token(Kind.TAG, rest.strip().replaceFirst("[\"\\]]$", ""), name, ending);
    }

    private Token closed(String name, String rest, int quote) {
        in.skip(bracketAfter(rest, quote) + 1);
        String value = rest.substring(0, quote);
        if (value.indexOf('\\') >= 0) {
            value = ESCAPE.matcher(value).replaceAll("$1");
        }
        return new Token(Kind.TAG, value.strip(), name, Ending.CLOSED);
    }

    private static int bracketAfter(String text, int quote) {
        int i = quote + 1;
        while (i < text.length() && text.charAt(i) == ' ') {
            i++;
        }
        return i < text.length() && text.charAt(i) == ']' ? i : -1;
    }
}
