package org.kibitz.timing.plan;

/** Makes a user's text fit for a one-line message. */
final class MessageText {
    private MessageText() {}

    static String of(String text) {
        return '"' + text.replaceAll("\\p{Cntrl}", "?").replaceFirst("(?s)^(.{60}).+", "$1...") + '"';
    }
}
