package org.kibitz.cli.standings;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.events.GameTags;
import org.kibitz.events.Update;
import org.kibitz.identity.GameSummary;
import org.kibitz.ingest.FileGames;
import org.kibitz.tournament.TournamentGame;

/**
 * A file's games without their moves. A game with an illegal move keeps its result.
 *
 * @param faulty whether any was rejected or cut short
 */
record FileResults(List<TournamentGame> games, boolean faulty) {
    private static final int MAX_GAMES = 100_000;
    private static final int MAX_COMPARED = 100;

    /** Where a game stands in the list, and its moves. */
    private record Listed(int index, String moves) {}

    /** A game that is listed again, as when snapshots of a round are joined, counts once. */
    static FileResults read(PgnReader reader, String name, Consumer<String> errors) throws IOException {
        List<TournamentGame> games = new ArrayList<>();
        Map<List<Object>, List<Listed>> byTags = new HashMap<>();
        boolean faulty = false;
        FileGames file = new FileGames(reader, name);
        for (FileGames.Game read = file.next(); read != null; read = file.next()) {
            String error = read.pgn().error();
            if (error != null) {
                errors.accept(error);
                faulty = true;
            }
            Update update = read.update();
            if (update == null || (read.pgn().cutShort() && read.pgn().moves().isEmpty())) {
                continue;
            }
            TournamentGame game =
                    new TournamentGame(update.gameId(), update.tags(), update.result(), update.termination(), null);
            String moves = update.moves().stream()
                    .map(move -> String.valueOf(move.uci()))
                    .collect(Collectors.joining());
            add(games, byTags.computeIfAbsent(key(update.tags()), any -> new ArrayList<>()), game, moves);
            if (games.size() > MAX_GAMES) {
                throw new IOException(name + " holds more than " + MAX_GAMES + " games. Split it by event.");
            }
        }
        if (games.isEmpty()) {
            throw new IOException(
                    faulty ? "None of the games in " + name + " could be read." : name + " holds no games.");
        }
        return new FileResults(games, faulty);
    }

    private static List<Object> key(GameTags tags) {
        GameSummary game = GameSummary.of(tags, "", null, false);
        return Arrays.asList(game.white(), game.black(), game.event(), game.date(), game.time(), tags.round());
    }

    /** With no moves to compare, only a game that was unfinished is taken to be the same. */
    private static void add(List<TournamentGame> games, List<Listed> sameTags, TournamentGame game, String moves) {
        for (int i = Math.max(0, sameTags.size() - MAX_COMPARED); i < sameTags.size(); i++) {
            Listed earlier = sameTags.get(i);
            boolean unfinished = games.get(earlier.index()).result() == null;
            if (game.result() == null && earlier.moves().startsWith(moves) && !moves.isEmpty()) {
                return;
            }
            if (moves.startsWith(earlier.moves())
                    && (unfinished || !earlier.moves().isEmpty())) {
                games.set(earlier.index(), game);
                sameTags.set(i, new Listed(earlier.index(), moves));
                return;
            }
        }
        sameTags.add(new Listed(games.size(), moves));
        games.add(game);
    }
}
