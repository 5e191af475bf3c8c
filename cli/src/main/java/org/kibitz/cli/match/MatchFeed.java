package org.kibitz.cli.match;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameTags;
import org.kibitz.events.Json;
import org.kibitz.events.Player;
import org.kibitz.events.Side;
import org.kibitz.events.Update;
import org.kibitz.events.UpdateMove;
import org.kibitz.training.timing.match.Board;

/** Sends a match's games to a running Kibitz, move by move. Each update holds the whole game, so a lost one does no harm. */
final class MatchFeed {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(TIMEOUT)
            .build();
    private final URI address;
    private final @Nullable String token;
    private final Instant began;
    private final double speed;

    MatchFeed(String url, @Nullable String token, Instant began, double speed) {
        if (!url.matches("https?://[^\\s/?#@]+(/[^\\s?#]*)?")) {
            throw new IllegalArgumentException("--push needs an address such as http://127.0.0.1:8080.");
        }
        if (token != null && !token.matches("[ -~]*")) {
            throw new IllegalArgumentException("KIBITZ_DASHBOARD_TOKEN must be one line of ASCII.");
        }
        this.address = URI.create(url.replaceFirst("/+$", "") + "/api/updates");
        this.token = token;
        this.began = began;
        this.speed = speed;
    }

    void send(Board board) throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(address)
                .timeout(TIMEOUT)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofByteArray(Json.write(update(board))));
        if (token != null && !token.isBlank()) {
            request.header("Authorization", "Bearer " + token);
        }
        HttpResponse<String> answer;
        try {
            answer = client.send(request.build(), HttpResponse.BodyHandlers.ofString());
        } catch (IOException e) {
            throw new IOException("No Kibitz answers at " + address + ": " + e, e);
        }
        if (answer.statusCode() / 100 != 2) {
            String body = answer.body().replaceAll("\\p{Cntrl}", " ");
            throw new IOException(address + " answered " + answer.statusCode() + ": "
                    + body.substring(0, Math.min(300, body.length())));
        }
    }

    /** Leaves out the rating that the strategies assume, which belongs to no real player. */
    private Update update(Board board) {
        GameTags given = board.tags();
        GameTags tags = new GameTags(
                new Player(null, MatchPgn.name(board, Side.WHITE), null, null),
                new Player(null, MatchPgn.name(board, Side.BLACK), null, null),
                given.event(),
                null,
                null,
                given.round(),
                null,
                given.timeControl(),
                null,
                given.variant(),
                null,
                null);
        List<UpdateMove> moves = board.records().stream()
                .map(move ->
                        new UpdateMove(move.uci(), null, move.clockMs(), requireNonNullElse(move.spentMs(), 0L), null))
                .toList();
        String gameId = "match-" + began.toEpochMilli() + "-" + given.round();
        return new Update(
                "match",
                gameId,
                0,
                moves,
                null,
                true,
                tags.withClockSpeed(speed),
                board.result(),
                board.termination(),
                null);
    }
}
