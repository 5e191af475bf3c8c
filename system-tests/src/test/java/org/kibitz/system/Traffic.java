package org.kibitz.system;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnMove;
import org.kibitz.events.Json;
import org.kibitz.ingest.PgnUpdates;

/**
 * Generated games as rounds of updates. Live games go on through all rounds, and each round brings finished ones. In every
 * round some of each are sent with a wrong move, and corrected. Games and players are named after the run.
 */
final class Traffic {
    private static final int LIVE_GAMES = 8;
    private static final int FINISHED_A_ROUND = 3;
    private static final int PLAYERS = 5;

    private final String run;
    private final List<List<JsonNode>> rounds = new ArrayList<>();
    private final Map<String, Integer> plies = new LinkedHashMap<>();
    private long version;

    Traffic(String run, int count) throws IOException {
        this.run = run;
        IntStream.range(0, count).forEach(round -> rounds.add(new ArrayList<>()));
        GeneratedGames games = new GeneratedGames();
        for (int i = 0; i < LIVE_GAMES; i++) {
            live(games.next(), i);
        }
        for (int i = 0; i < count * FINISHED_A_ROUND; i++) {
            finished(games.next(), i);
        }
    }

    List<List<JsonNode>> rounds() {
        return rounds;
    }

    /** Each game's true length, by id. */
    Map<String, Integer> plies() {
        return plies;
    }

    int livePlies() {
        return plies.entrySet().stream()
                .filter(game -> game.getKey().contains("-live-"))
                .mapToInt(Map.Entry::getValue)
                .sum();
    }

    List<String> players(String mode) {
        return IntStream.range(0, PLAYERS)
                .mapToObj(number -> player(mode, number))
                .toList();
    }

    private void live(PgnGame game, int number) {
        ObjectNode whole = named(game, "live", number);
        int length = game.moves().size();
        for (int round = 0; round < rounds.size(); round++) {
            int from = length * round / rounds.size();
            int to = length * (round + 1) / rounds.size();
            boolean misread = (round + number) % 3 == 0 && round < rounds.size() - 1;
            for (int ply = from; ply < to; ply++) {
                add(round, part(whole, ply, ply + 1).put("complete", false).remove(List.of("result", "termination")));
            }
            if (misread) {
                add(round, misread(game, whole, to).remove(List.of("result", "termination")));
                add(round, part(whole, 0, to).remove(List.of("result", "termination")));
            }
        }
        add(rounds.size() - 1, whole.deepCopy());
    }

    private void finished(PgnGame game, int number) {
        ObjectNode whole = named(game, "backfill", number);
        int round = number / FINISHED_A_ROUND;
        if (number % FINISHED_A_ROUND == 0) {
            add(round, misread(game, whole, GeneratedGames.FEWEST_PLIES / 2));
            add(Math.min(round + 1, rounds.size() - 1), whole);
        } else {
            add(round, whole);
        }
    }

    private void add(int round, ObjectNode update) {
        // Only some sources number their updates.
        rounds.get(round)
                .add(update.get("gameId").asText().matches(".*[02468]") ? update.put("version", ++version) : update);
    }

    /** The game's first plies, and then another move than was played if there is one. */
    private static ObjectNode misread(PgnGame game, ObjectNode whole, int held) {
        Position position = game.start();
        for (PgnMove move : game.moves().subList(0, held)) {
            position = position.play(move.move());
        }
        Move played = game.moves().get(held).move();
        Move other = position.legalMoves().stream()
                .filter(move -> !move.equals(played))
                .findFirst()
                .orElse(played);
        ObjectNode update = part(whole, 0, held);
        update.withArray("moves").addObject().put("uci", Uci.write(position, other));
        return update;
    }

    private static ObjectNode part(ObjectNode whole, int from, int to) {
        ObjectNode update = whole.deepCopy().put("fromPly", from);
        var moves = update.putArray("moves");
        IntStream.range(from, to).forEach(ply -> moves.add(whole.get("moves").get(ply)));
        return update;
    }

    private ObjectNode named(PgnGame game, String mode, int number) {
        ObjectNode update = Json.mapper().valueToTree(new PgnUpdates("faults").convert(game));
        String id = run + "-" + mode + "-" + number;
        update.put("gameId", id).put("complete", true).remove("receivedAt");
        update.withObject("/white").put("id", player(mode, number)).put("name", player(mode, number));
        update.withObject("/black").put("id", player(mode, number + 1)).put("name", player(mode, number + 1));
        plies.put(id, game.moves().size());
        return update;
    }

    private String player(String mode, int number) {
        return run + "-" + mode + "-player-" + number % PLAYERS;
    }
}
