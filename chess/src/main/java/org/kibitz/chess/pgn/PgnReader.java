package org.kibitz.chess.pgn;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.Token.Kind;

/**
 * Reads games one at a time from PGN as people save it: plain, gzip or Zstandard. Memory does not grow with the input.
 * A bad game comes back with its {@link PgnGame#error()}, and the next is read as usual. Not thread-safe.
 */
public final class PgnReader implements Closeable {
    static final int MAX_PLIES = 6_000;
    static final int MAX_TAGS = 256;
    static final int MAX_TAG_LENGTH = 4_096;
    static final int MAX_COMMENT_LENGTH = 1_000_000;

    private static final Pattern MOVE_ONE = Pattern.compile("1\\.(?! *[.…])");

    private final String name;
    private final Decoder decoder;
    private final Lexer lexer;
    private Consumer<String> warnings = warning -> {};
    private @Nullable Draft draft;
    private long games;
    private boolean inStrayText;
    private boolean ended;

    private PgnReader(InputStream in, String name) {
        this.name = name;
        this.decoder = new Decoder(in);
        this.lexer = new Lexer(new Cursor(decoder));
    }

    public static PgnReader open(Path file) throws IOException {
        return of(Files.newInputStream(file), file.toString());
    }

    /** Reads a stream, and closes it when closed. Messages call it by this name. */
    public static PgnReader of(InputStream in, String name) {
        return new PgnReader(in, name);
    }

    /** Sends what costs no game, such as stray text, to a listener: one line each, with file and line. */
    public PgnReader onWarning(Consumer<String> listener) {
        warnings = listener;
        return this;
    }

    /**
     * The next game, or null after the last. An archive that breaks off between games gives one more, cut short.
     *
     * @throws IOException if the input itself cannot be read
     */
    public @Nullable PgnGame next() throws IOException {
        while (!ended && lexer.advance()) {
            PgnGame game = step();
            if (game != null) {
                return game;
            }
        }
        Draft last = !ended && decoder.damage() != null ? current(lexer.line()) : draft;
        ended = true;
        draft = null;
        return last == null ? null : last.finishInput(lexer.followsBlankLine(), decoder.damage());
    }

    /** Reads a token or a line of stray text, and returns the game that this ends, if any. */
    private @Nullable PgnGame step() throws IOException {
        long line = lexer.line();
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
            if (!inStrayText) {
                warnings.accept(name + ":" + line + ": skipped text that is no game: " + Prose.quoted(lexer.preview()));
            }
            inStrayText = true;
            lexer.skipText();
            return null;
        }
        inStrayText = false;
        Draft game = current(line);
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

    /** Tells the forfeits 0-0 and +/- from castling and an advantage, by the tags and by what follows. */
    private boolean isResult(Token token, Draft game) throws IOException {
        return (token.kind() == Kind.WORD || token.kind() == Kind.MARK)
                && game.mayEndWith(token.text())
                && (!game.hasMoves() || !lexer.advance() || lexer.atTag());
    }

    private @Nullable PgnGame tag(long line) throws IOException {
        boolean afterBlankLine = lexer.followsBlankLine();
        Token tag = lexer.next();
        PgnGame before = draft != null && draft.endsAt(tag, afterBlankLine) ? finish(draft) : null;
        current(line).accept(tag, line);
        inStrayText = false;
        return before;
    }

    /** Within a paragraph of moves nothing is stray: a word there that is no move is an error. */
    private boolean atStrayText() throws IOException {
        if (draft == null) {
            return !Prose.opensGame(lexer.preview());
        }
        boolean newParagraph = !draft.inMoves() || lexer.followsBlankLine() || inStrayText;
        if (!newParagraph || draft.inVariation() || draft.awaitsMove()) {
            return false;
        }
        String line = lexer.preview();
        // A heading such as "1. Round" cannot go on with a game that is past that move.
        boolean startsOver = draft.pastFirstMove() && MOVE_ONE.matcher(line).lookingAt();
        return startsOver ? !Prose.opensGame(line) : !Prose.continuesGame(line) && !draft.mayEndWith(line.strip());
    }

    private boolean atFirstMove() throws IOException {
        String line = lexer.preview();
        return MOVE_ONE.matcher(line).lookingAt() && Prose.opensGame(line);
    }

    private Draft current(long line) {
        if (draft == null) {
            draft = new Draft(name, ++games, line, warnings);
        }
        return draft;
    }

    private PgnGame finish(Draft game) {
        draft = null;
        return game.finish();
    }

    @Override
    public void close() throws IOException {
        decoder.close();
    }
}
