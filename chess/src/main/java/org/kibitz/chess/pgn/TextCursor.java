package org.kibitz.chess.pgn;

import java.io.IOException;
import java.nio.CharBuffer;

/** A place in a text, with bounded look-ahead. Every line end reads as LF and every other kind of space as a space. */
final class TextCursor {
    static final int END = -1;

    private final TextDecoder decoder;
    private final char[] chars = new char[1 << 15];
    private int position;
    private int limit;
    private boolean afterReturn;
    private long line = 1;

    TextCursor(TextDecoder decoder) {
        this.decoder = decoder;
    }

    long line() {
        return line;
    }

    int peek() throws IOException {
        return peek(0);
    }

    /** The character so far ahead, which must be well within the buffer's size. */
    int peek(int ahead) throws IOException {
        while (position + ahead >= limit) {
            if (!fill()) {
                return END;
            }
        }
        return chars[position + ahead];
    }

    /** What is left of this line, up to so many characters. */
    String peekLine(int most) throws IOException {
        int length = 0;
        while (length < most && peek(length) != END && peek(length) != '\n') {
            length++;
        }
        return new String(chars, position, length);
    }

    int take() throws IOException {
        int c = peek();
        if (c != END) {
            position++;
            line += c == '\n' ? 1 : 0;
        }
        return c;
    }

    /** Takes characters of this line that have been peeked at. */
    String take(int count) {
        position += count;
        return new String(chars, position - count, count);
    }

    /** Passes characters of this line that have been peeked at. */
    void skip(int count) {
        position += count;
    }

    /** Stops before the line's end. */
    void skipLine() throws IOException {
        while (peek() != END && peek() != '\n') {
            position++;
        }
    }

    private boolean fill() throws IOException {
        System.arraycopy(chars, position, chars, 0, limit - position);
        limit -= position;
        position = 0;
        CharBuffer fresh = CharBuffer.wrap(chars, limit, chars.length - limit);
        if (!decoder.read(fresh)) {
            return false;
        }
        for (int i = limit; i < fresh.position(); i++) {
            char c = chars[i];
            if (c != '\n' || !afterReturn) {
                chars[limit++] = c >= ' ' && c < 0x7F ? c : plain(c);
            }
            afterReturn = c == '\r';
        }
        return true;
    }

    private static char plain(char c) {
        if (c == '\n' || c == '\r') {
            return '\n';
        }
        // Byte order marks, zero-width spaces and the end-of-file mark of DOS count as spaces too.
        boolean space = Character.isWhitespace(c) || Character.isSpaceChar(c);
        return space || c == 0xFEFF || c == 0x200B || c == 0x1A ? ' ' : c;
    }
}
