package org.kibitz.chess;

/** Makes untrusted text fit for a one-line message. */
final class MessageExcerpt {
    private static final int LONGEST = 24;

    private MessageExcerpt() {}

    static String quoted(String text) {
        StringBuilder out = new StringBuilder("\"");
        text.codePoints().limit(LONGEST).forEach(c -> out.appendCodePoint(Character.isISOControl(c) ? '?' : c));
        return out.append(text.codePointCount(0, text.length()) > LONGEST ? "...\"" : "\"")
                .toString();
    }
}
