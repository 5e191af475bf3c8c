package org.kibitz.chess.pgn;

import java.io.IOException;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.Token.Kind;

/** Finds the games in the text of one file, and skips what lies between them. */
final class Parser {
    private static final Pattern MOVE_ONE = Pattern.compile("1\\.(?! *[.…])");
    private static final Pattern USUAL_TAG =
            Pattern.compile("(?i)\\[(?:" + String.join("|", GameBuilder.USUAL_TAGS) + ") +\"");

    /** A file that has shown only binary data for so many lines is given up. */
    private static final int BINARY_LINES = 5_000;

    private final String name;
    private final TextDecoder decoder;
    private final Lexer lexer;
    private final Consumer<String> warnings;
    private @Nullable GameBuilder draft;
    private long games;
    private boolean inStrayText;
    private boolean skippedText;
    private boolean inBinary;
    private boolean ended;

    Parser(TextDecoder decoder, String name, Consumer<String> warnings) {
        this.name = name;
        this.decoder = decoder;
        this.lexer = new Lexer(new TextCursor(decoder));
        this.warnings = warnings;
    }

    String name() {
        return name;
    }

    /** Whether the file ended in binary data. */
    boolean skippedBinary() {
        return inBinary;
    }

    boolean damaged() {
        return decoder.damage() != null;
    }

    /** The next game, or null after the last. */
    @Nullable
    PgnGame next() throws IOException {
        while (!ended && lexer.advance() && !(inBinary && lexer.line() > BINARY_LINES)) {
            PgnGame game = step();
            if (game != null) {
                return game;
            }
        }
        GameBuilder last = !ended && damaged() ? current(lexer.line()) : draft;
        ended = true;
        draft = null;
        if (last == null) {
            return null;
        }
        PgnGame game = last.finishInput(lexer.followsBlankLine(), decoder.damage());
        return damaged() || (game.cutShort() && !skippedText) ? game : ifGame(last, game);
    }

    /** Reads a token or a line of stray text, and returns the game that this ends, if any. */
    private @Nullable PgnGame step() throws IOException {
        long line = lexer.line();
        // Among random bytes, much looks like a move or a tag.
        if (inBinary && !USUAL_TAG.matcher(lexer.preview()).lookingAt()) {
            lexer.skipText();
            return null;
        }
        inBinary = false;
        if (lexer.atTag()) {
            return tag(line);
        }
        if (draft == null && lexer.atComment()) {
            if (lexer.next().ending() != Token.Ending.CLOSED) {
                warnings.accept(name + ":" + line + ": skipped a comment outside any game that is never closed");
            }
            return null;
        }
        if (atStrayText()) {
            skipStrayText(line);
            return null;
        }
        inStrayText = false;
        GameBuilder game = current(line);
        if (lexer.startsLine() && game.pastFirstMove() && !game.inVariation() && atFirstMove()) {
            return finish(game);
        }
        Token token = lexer.next();
        if (isResult(token, game)) {
            token = new Token(Kind.RESULT, token.text());
        }
        game.accept(token, line);
        return token.kind() == Kind.RESULT && !game.inVariation() ? finish(game) : null;
    }

    private void skipStrayText(long line) throws IOException {
        if (!inStrayText) {
            warnings.accept(
                    name + ":" + line + ": skipped text that is no game: " + MovetextDetector.quoted(lexer.preview()));
        }
        inStrayText = true;
        skippedText = true;
        inBinary = lexer.skipText() && games == 0;
    }

    /** Tells the forfeits 0-0 and +/- from castling and an advantage, by the tags and by what follows. */
    private boolean isResult(Token token, GameBuilder game) throws IOException {
        return (token.kind() == Kind.WORD || token.kind() == Kind.MARK)
                && game.mayEndWith(token.text())
                && (!game.hasMoves() || !lexer.advance() || lexer.atTag());
    }

    private @Nullable PgnGame tag(long line) throws IOException {
        boolean afterBlankLine = lexer.followsBlankLine();
        Token tag = lexer.next();
        PgnGame before = draft != null && draft.endsAt(tag, afterBlankLine) ? finish(draft) : null;
        current(line).accept(tag, line);
        String doubt = tag.ending() == Token.Ending.END_OF_INPUT ? null : decoder.doubt(tag.text());
        if (doubt != null) {
            warnings.accept(name + ":" + line + ": " + doubt);
        }
        inStrayText = false;
        return before;
    }

    /** Within a paragraph of moves nothing is stray: a word there that is no move is an error. */
    private boolean atStrayText() throws IOException {
        if (draft == null) {
            return !MovetextDetector.opensGame(lexer.preview());
        }
        boolean newParagraph = !draft.inMoves() || lexer.followsBlankLine() || inStrayText;
        if (!newParagraph || draft.inVariation() || draft.awaitsMove()) {
            return false;
        }
        String line = lexer.preview();
        // A heading such as "1. Round" cannot go on with a game that is past that move.
        boolean startsOver = draft.pastFirstMove() && MOVE_ONE.matcher(line).lookingAt();
        return startsOver
                ? !MovetextDetector.opensGame(line)
                : !MovetextDetector.continuesGame(line) && !draft.mayEndWith(line.strip());
    }

    private boolean atFirstMove() throws IOException {
        String line = lexer.preview();
        return MOVE_ONE.matcher(line).lookingAt() && MovetextDetector.opensGame(line);
    }

    private GameBuilder current(long line) {
        if (draft == null) {
            draft = new GameBuilder(name, ++games, line, warnings);
        }
        return draft;
    }

    private @Nullable PgnGame finish(GameBuilder game) {
        draft = null;
        return ifGame(game, game.finish());
    }

    private @Nullable PgnGame ifGame(GameBuilder read, PgnGame game) {
        if (read.hasUsualTagOrResult() || !game.moves().isEmpty()) {
            return game;
        }
        skippedText = true;
        warnings.accept(name + ":" + lexer.line() + ": skipped text that has no move, no result and no usual tag");
        return null;
    }
}
