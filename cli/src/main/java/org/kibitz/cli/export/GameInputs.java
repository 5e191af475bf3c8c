package org.kibitz.cli.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.events.Update;
import org.kibitz.ingest.Timeline;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Line;
import org.kibitz.training.timing.Terminal;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The games that a command is given: PGN files, standard input and Chess.com players. A Picocli mixin. */
public final class GameInputs {
    private static final String CHESSCOM = "chesscom:";

    @Parameters(
            paramLabel = "FILE|chesscom:USER",
            description = "PGN files, - for standard input, or Chess.com players.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--contact",
            paramLabel = "ADDRESS",
            defaultValue = "${env:KIBITZ_FEEDS_CONTACT}",
            description = "Your e-mail address, which Chess.com asks of programs (default: $KIBITZ_FEEDS_CONTACT).")
    private @Nullable String contact;

    @Option(
            names = "--chesscom-url",
            paramLabel = "URL",
            defaultValue = "${env:KIBITZ_FEEDS_CHESSCOM_URL:-https://api.chess.com/pub}",
            description = "Where Chess.com's API is (default: ${DEFAULT-VALUE}).")
    private String chesscomUrl = "";

    @Option(names = "--months", paramLabel = "N", description = "Read only a Chess.com player's last N months.")
    private int months = Integer.MAX_VALUE;

    private boolean whole = true;

    /** Takes the games one by one. */
    public interface Sink {
        void accept(PgnGame game, Line line) throws IOException;
    }

    public boolean isEmpty() {
        return names.isEmpty();
    }

    /** The player, if the one input is a Chess.com player. */
    public @Nullable String onlyUser() {
        return names.size() == 1 ? user(names.get(0)) : null;
    }

    /** Refuses what can be seen to be wrong before anything is written. */
    public void check(Terminal terminal) throws IOException {
        terminal.atLeast(1, months, "--months");
        for (String name : names) {
            String user = user(name);
            if (user != null) {
                ChesscomGames.check(user, chesscomUrl, contact);
            } else if (!name.equals("-") && !Files.exists(Path.of(name))) {
                throw new NoSuchFileException(name);
            } else if (Files.isDirectory(Path.of(name))) {
                throw new IOException(name + " is a folder; name the PGN files in it.");
            }
        }
    }

    /** Reports each game with a fault and passes on its valid part. Returns true if there was no fault. */
    public boolean read(Terminal terminal, Sink sink) throws IOException, InterruptedException {
        for (String name : names) {
            String user = user(name);
            if (user != null) {
                new ChesscomGames(chesscomUrl, contact, Timeline.SYSTEM)
                        .read(
                                user,
                                months,
                                reader -> drain(reader, name, terminal, sink),
                                cause -> fault(terminal, cause));
            } else {
                drain(
                        name.equals("-") ? PgnReader.of(System.in, "standard input") : PgnReader.open(Path.of(name)),
                        name,
                        terminal,
                        sink);
            }
        }
        return whole;
    }

    private void drain(PgnReader reader, String name, Terminal terminal, Sink sink) throws IOException {
        try (reader) {
            for (PgnGame game = reader.next(); game != null; game = reader.next()) {
                if (game.error() != null) {
                    fault(terminal, game.error());
                }
                if (game.moves().size() >= Update.MAX_PLIES) {
                    fault(terminal, name + ": a game of " + game.moves().size() + " plies is too long");
                } else if (!game.moves().isEmpty()) {
                    sink.accept(game, new Game(game, "").line());
                }
            }
        }
    }

    private void fault(Terminal terminal, String cause) {
        whole = false;
        terminal.progress(cause);
    }

    private static @Nullable String user(String name) {
        return name.regionMatches(true, 0, CHESSCOM, 0, CHESSCOM.length()) ? name.substring(CHESSCOM.length()) : null;
    }
}
