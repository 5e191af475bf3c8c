package org.kibitz.chess.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** All that the reader makes of an input. */
record Read(List<PgnGame> games, List<String> warnings) {
    static Read of(String pgn) {
        return of(pgn.getBytes(UTF_8));
    }

    static Read of(byte[] pgn) {
        return of(new ByteArrayInputStream(pgn));
    }

    static Read of(InputStream in) {
        return of(in, null);
    }

    static Read of(InputStream in, Charset encoding) {
        Read read = new Read(new ArrayList<>(), new ArrayList<>());
        try (PgnReader reader = PgnReader.of(in, "a.pgn").encoding(encoding).onWarning(read.warnings::add)) {
            for (PgnGame game = reader.next(); game != null; game = reader.next()) {
                read.games.add(game);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return read;
    }

    PgnGame only() {
        if (games.size() != 1) {
            throw new AssertionError("expected one game, not " + games.size() + ": " + errors());
        }
        return games.get(0);
    }

    List<String> errors() {
        return games.stream().map(PgnGame::error).filter(Objects::nonNull).toList();
    }

    List<Integer> plies() {
        return games.stream().map(game -> game.moves().size()).toList();
    }
}
