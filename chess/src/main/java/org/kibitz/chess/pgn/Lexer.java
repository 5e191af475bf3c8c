package org.kibitz.chess.pgn;

import java.io.IOException;
import java.util.Set;
import java.util.regex.Pattern;
import org.kibitz.chess.pgn.Token.Ending;
import org.kibitz.chess.pgn.Token.Kind;

/** Cuts PGN into tokens. It never looks past the line of a result, so a stream's game arrives without the next. */
final class Lexer {
    private static final int LONGEST_WORD = 64;
    private static final int LONGEST_RESULT = 32;
    private static final int PREVIEW = 160;
    private static final String BREAKS = " \n{}()[;$*,";
    private static final String MOVE_MARKS = "+#!?†‡";
    private static final String MARKS = MOVE_MARKS + ".…=-–—−/~±∓∞⩲⩱‼⁇⁉⁈□→↑⇆⨀⊙○⟳⊕⨁⇄⇈<>";
    private static final Set<String> REMARKS = Set.of("ep", "e.p", "mate", "TN", "RR");

    /** A novelty's N on the end of a move, where it cannot be a promotion. Group 1 is the move. */
    private static final Pattern NOVELTY = Pattern.compile("^(.*[a-h][2-7]|[A-OQ-Z].*[18O]|.+[+#!?])(?:T?N|\\(N\\))$");

    private final TextCursor in;
    private final TagLexer tags;
    private final StringBuilder comment = new StringBuilder();
    private int lineEnds = 2;

    Lexer(TextCursor in) {
        this.in = in;
        this.tags = new TagLexer(in);
    }

    /** Moves to the next token, past spaces and lines escaped with %. False at the end of the input. */
    boolean advance() throws IOException {
        for (int c = in.peek(); c != TextCursor.END; c = in.peek()) {
            if (c == '\n') {
                lineEnds = Math.min(lineEnds + 1, 2);
                in.take();
            } else if (c == ' ') {
                in.skip(1);
            } else if (c == '%' && startsLine()) {
                in.skipLine();
            } else {
                return true;
            }
        }
        return false;
    }

    long line() {
        return in.line();
    }

    boolean startsLine() {
        return lineEnds > 0;
    }

    boolean followsBlankLine() {
        return lineEnds > 1;
    }

    boolean atTag() throws IOException {
        return tags.atTag();
    }

    boolean atComment() throws IOException {
        return in.peek() == '{' || in.peek() == ';';
    }

    /** The start of what is left of this line. */
    String preview() throws IOException {
        return in.peekLine(PREVIEW);
    }

    /** Passes the rest of the line, or the part of it before a tag. Gives whether that was binary data. */
    boolean skipText() throws IOException {
        lineEnds = 0;
        boolean binary = false;
        do {
            binary |= in.take() < ' ';
        } while (in.peek() != TextCursor.END && in.peek() != '\n' && !tags.atTag());
        return binary;
    }

    /** Call only once {@link #advance()} has found a token. */
    Token next() throws IOException {
        lineEnds = 0;
        int c = in.peek();
        return switch (c) {
            case '{' -> comment('}');
            case ';' -> comment('\n');
            case '(' -> in.peekLine(6).matches("\\(e\\.?p\\.?\\).*") ? enPassant() : new Token(Kind.OPEN, in.take(1));
            case ')' -> new Token(Kind.CLOSE, in.take(1));
            case '*' -> new Token(Kind.RESULT, in.take(1));
            case ',' -> new Token(Kind.MARK, in.take(1));
            case '$' -> new Token(Kind.MARK, in.take(digits(1)));
            case '.', '…' -> new Token(Kind.MARK, in.take(dots(0)));
            case '[' -> tags.atTag() ? tags.next() : word();
            default -> (c >= '0' && c <= '9') || "½+-".indexOf(c) >= 0 ? numeric() : word();
        };
    }

    private Token enPassant() throws IOException {
        return new Token(Kind.MARK, in.take(in.peekLine(6).indexOf(')') + 1));
    }

    private Token numeric() throws IOException {
        int digits = digits(0);
        boolean zero = in.peek() == '0';
        if (digits > 0 && !zero && in.peek(digits) == '.') {
            return new Token(Kind.NUMBER, in.take(dots(digits)));
        }
        String rest = in.peekLine(LONGEST_RESULT);
        int result = Results.lengthAtStart(in.peek(rest.length()) == '\n' ? rest + "\n" : rest);
        if (result > 0) {
            return new Token(Kind.RESULT, in.take(result));
        }
        int after = in.peek(digits);
        boolean number = zero
                ? digits == 1 && dots(1) > 1
                : digits > 0 && (after == ' ' || after == '\n' || after == '…' || Character.isLetter(after));
        return number ? new Token(Kind.NUMBER, in.take(dots(digits))) : word();
    }

    private int digits(int from) throws IOException {
        int end = from;
        while (end < LONGEST_WORD && in.peek(end) >= '0' && in.peek(end) <= '9') {
            end++;
        }
        return end;
    }

    private int dots(int from) throws IOException {
        int end = from;
        while (end < LONGEST_WORD && (in.peek(end) == '.' || in.peek(end) == '…')) {
            end++;
        }
        return end;
    }

    private Token word() throws IOException {
        int length = 1;
        while (length < LONGEST_WORD && !endsWord(length)) {
            length++;
        }
        if (in.peek(length) == '(' && Character.isUpperCase(in.peek(length + 1)) && in.peek(length + 2) == ')') {
            length += 3;
        }
        Ending ending = in.peek(length) == TextCursor.END ? Ending.END_OF_INPUT : Ending.CLOSED;
        String text = in.take(length);
        if (text.endsWith("N") || text.endsWith("(N)")) {
            text = NOVELTY.matcher(text).replaceFirst("$1");
            length = text.length();
        }
        int bare = length;
        while (bare > 0 && MARKS.indexOf(text.charAt(bare - 1)) >= 0) {
            bare--;
        }
        if (text.equals("--")) {
            return new Token(Kind.WORD, text);
        }
        if (bare == 0 || REMARKS.contains(text.substring(0, bare))) {
            return new Token(Kind.MARK, text);
        }
        while (bare < length && MOVE_MARKS.indexOf(text.charAt(bare)) >= 0) {
            bare++;
        }
        return new Token(Kind.WORD, ending == Ending.CLOSED ? text.substring(0, bare) : text, "", ending);
    }

    private boolean endsWord(int at) throws IOException {
        int c = in.peek(at);
        if (c >= '0' && c <= '9') {
            return "+#!?".indexOf(in.peek(at - 1)) >= 0;
        }
        return c == TextCursor.END || BREAKS.indexOf(c) >= 0;
    }

    /** A comment that is never closed stops at the next game's tags, so that it costs one game and not the file. */
    private Token comment(char close) throws IOException {
        in.skip(1);
        comment.setLength(0);
        Ending ending = Ending.CLOSED;
        while (in.peek() != close) {
            int c = in.take();
            if (c == TextCursor.END || (c == '\n' && tags.atTag())) {
                Ending open = in.peek() == TextCursor.END ? Ending.END_OF_INPUT : Ending.UNCLOSED;
                ending = close == '}' ? open : ending;
                return new Token(Kind.COMMENT, comment.toString(), "", ending);
            }
            if (comment.length() < PgnReader.MAX_COMMENT_LENGTH) {
                comment.append((char) c);
            } else {
                ending = Ending.TOO_LONG;
            }
        }
        in.skip(close == '}' ? 1 : 0);
        return new Token(Kind.COMMENT, comment.toString(), "", ending);
    }
}
