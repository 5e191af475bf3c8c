package org.kibitz.training.rating;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.rating.move.MoveReader;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Weighted;

/** Streams a Lichess dump of any size past the networks, holding one small batch at a time. */
final class Dump {
    private static final int BATCH = 512;
    private static final int REPORT_EVERY = 200 * BATCH;

    private Dump() {}

    /** Gives the number of games shown. Those of the syllabus are left out, since they must stay strangers to a network. */
    static long skim(Path file, long limit, Syllabus syllabus, School school, Consumer<String> progress)
            throws IOException {
        Set<String> held = syllabus.all().stream()
                .map(lesson -> identity(lesson.game().pgn()))
                .collect(Collectors.toSet());
        MoveReader reader = syllabus.survey().reader(syllabus.books().whole());
        List<Lesson> batch = new ArrayList<>();
        long shown = 0;
        try (PgnReader games = PgnReader.open(file)) {
            for (PgnGame pgn = games.next(); pgn != null && shown < limit; pgn = games.next()) {
                Game game = new Game(pgn, "");
                if (pgn.error() != null) {
                    progress.accept("Left out " + pgn.error());
                } else if (Track.counts(game) && !held.contains(identity(pgn))) {
                    batch.add(Lesson.of(new Weighted(game, 0, 1, 1), reader, false));
                    if (++shown % REPORT_EVERY == 0) {
                        progress.accept("Learnt from " + shown + " games of " + file);
                    }
                }
                if (batch.size() == BATCH) {
                    school.skim(batch);
                    batch.clear();
                }
            }
        }
        if (shown == 0) {
            throw new IllegalArgumentException(
                    file + " has no new game with both ratings and " + Track.FEWEST_PLIES + " plies.");
        }
        school.skim(batch);
        return shown;
    }

    /** By the moves, since the training files may have other names and addresses than the dump. */
    private static String identity(PgnGame game) {
        return game.tag("WhiteElo") + "/" + game.tag("BlackElo") + "/"
                + game.moves().stream()
                        .map(move -> move.move().toString())
                        .toList()
                        .hashCode();
    }
}
