package org.kibitz.ingest.push;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.Archives;
import org.kibitz.chess.pgn.Encodings;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.events.Update;
import org.kibitz.events.UpdateLimits;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.UpdateSink;
import org.kibitz.ingest.identity.GameRegistry;

/** Takes games that others send. A push is answered once the sink holds all of it. Thread-safe. */
public final class PushService {
    /** Of a body, packed and unpacked. */
    public static final int MAX_BYTES = 16 << 20;

    private static final int MAX_SOURCE_LENGTH = 200;
    /** Too short to hold more updates than may be unconfirmed at once. */
    private static final int SMALL_BYTES = 4 << 10;

    /** An archive, and the compression of HTTP round it. */
    private static final int MAX_LAYERS = 2;

    /**
     * What became of a pushed game.
     *
     * @param gameId null if the game is refused whole
     * @param plies how many are legal
     */
    public record Game(
            @Nullable String gameId, int plies, @Nullable String error) {}

    /** The games in the order pushed, and the first of what was odd but cost no game. */
    public record PgnAnswer(List<Game> games, List<String> warnings) {}

    /** How many updates were taken. Whether their moves are legal shows only downstream. */
    public record UpdatesAnswer(int accepted) {}

    private final UpdateSink sink;
    private final GameRegistry registry;
    private final Timeline time;
    private final Duration patience;

    /** @param patience how long to wait for the sink to confirm any one update */
    public PushService(UpdateSink sink, Timeline time, Duration patience) {
        this.registry = sink.registry();
        this.sink = sink;
        this.time = time;
        this.patience = patience;
    }

    public static Refusal tooLarge() {
        return new Refusal(Refusal.Kind.TOO_LARGE, "a push can have at most 16 MB, unpacked too; send it in parts");
    }

    /** As {@link #pgn(byte[], String, String)}, for a body whose encoding is not named. */
    public PgnAnswer pgn(byte[] body, String source) throws Refusal {
        return pgn(body, source, null);
    }

    /**
     * A bad game is named in the answer, and the others are taken.
     *
     * @param charset that of the content type
     */
    public PgnAnswer pgn(byte[] body, String source, @Nullable String charset) throws Refusal {
        Charset encoding = encoding(charset);
        if (source.isBlank() || source.length() > MAX_SOURCE_LENGTH) {
            throw new Refusal(Refusal.Kind.BAD_INPUT, "source must have 1 to " + MAX_SOURCE_LENGTH + " characters");
        }
        PgnPush push = new PgnPush(source, time.now(), registry, new PendingAcks(sink, patience));
        try (PgnReader reader = PgnReader.of(new ByteArrayInputStream(unpacked(body)), source)) {
            reader.encoding(encoding).onWarning(push::warn);
            for (PgnGame game = reader.next(); game != null; game = reader.next()) {
                push.add(game);
            }
        } catch (IOException e) {
            throw new Refusal(Refusal.Kind.BAD_INPUT, String.valueOf(e.getMessage()));
        }
        return push.finish();
    }

    /** Many clients say UTF-8 of any body, and a body that is shows it. */
    private static @Nullable Charset encoding(@Nullable String charset) throws Refusal {
        try {
            Charset named = charset == null ? null : Encodings.named(charset);
            return StandardCharsets.UTF_8.equals(named) ? null : named;
        } catch (IllegalArgumentException e) {
            throw new Refusal(Refusal.Kind.BAD_INPUT, "charset: " + e.getMessage());
        }
    }

    /** If one update is malformed, none is taken, since those after it may build on it. */
    public UpdatesAnswer updates(byte[] body) throws Refusal {
        PendingAcks receipts = new PendingAcks(sink, patience);
        UpdatesAnswer answer = send(body, receipts);
        receipts.awaitAll();
        return answer;
    }

    /** Whether these are so few updates, such as one move, that {@link #smallUpdates} can take them. */
    public static boolean isSmall(byte[] body) {
        return body.length <= SMALL_BYTES && isPlainJson(body);
    }

    /** As {@link #updates}, but no thread waits for the sink: the caller fails the answer if it is {@link #late}. */
    @SuppressWarnings("FutureReturnValueIgnored") // The answer carries the result.
    public void smallUpdates(byte[] body, CompletableFuture<Object> answer) {
        try {
            PendingAcks receipts = new PendingAcks(sink, patience);
            UpdatesAnswer taken = send(body, receipts);
            receipts.all().whenComplete((held, error) -> {
                if (error == null) {
                    answer.complete(taken);
                } else {
                    answer.completeExceptionally(PendingAcks.refusal(error));
                }
            });
        } catch (Refusal | RuntimeException e) {
            answer.completeExceptionally(e);
        }
    }

    public static Refusal late() {
        return PendingAcks.late();
    }

    private UpdatesAnswer send(byte[] body, PendingAcks receipts) throws Refusal {
        Instant receivedAt = time.now();
        List<Update> updates = UpdatesParser.read(isPlainJson(body) ? body : unpacked(body));
        if (updates.isEmpty()) {
            throw new Refusal(Refusal.Kind.BAD_INPUT, "the body holds no updates");
        }
        for (int i = 0; i < updates.size(); i++) {
            String excess = excess(updates.get(i));
            if (excess != null) {
                throw new Refusal(Refusal.Kind.BAD_INPUT, "update " + (i + 1) + ": " + excess);
            }
        }
        for (Update update : updates) {
            receipts.send(update.withReceivedAt(receivedAt));
        }
        return new UpdatesAnswer(updates.size());
    }

    /** The limit for which the feature service would turn an update down; null if there is none. */
    private static @Nullable String excess(Update update) {
        try {
            UpdateLimits.check(update);
            return null;
        } catch (IllegalArgumentException e) {
            return e.getMessage();
        }
    }

    /** A Zstandard file can start with a bracket, and then has a star. */
    private static boolean isPlainJson(byte[] body) {
        return body.length > 1 && body.length <= MAX_BYTES && (body[0] == '{' || (body[0] == '[' && body[1] != '*'));
    }

    private static byte[] unpacked(byte[] body) throws Refusal {
        byte[] outer = body;
        for (int layers = 0; layers <= MAX_LAYERS; layers++) {
            try {
                byte[] inner = Archives.unpack(outer, MAX_BYTES);
                if (Arrays.equals(inner, outer)) {
                    return outer;
                }
                outer = inner;
            } catch (Archives.TooLarge e) {
                throw new Refusal(
                        Refusal.Kind.TOO_LARGE, "the body is too large: " + e.getMessage() + "; send it in parts");
            } catch (IOException e) {
                throw unreadable(e);
            }
        }
        throw new Refusal(Refusal.Kind.BAD_INPUT, "the body is compressed more than twice");
    }

    private static Refusal unreadable(IOException e) {
        String cause = e.getMessage() == null ? "it ends too early" : e.getMessage();
        return new Refusal(Refusal.Kind.BAD_INPUT, "the body cannot be unpacked: " + cause);
    }
}
