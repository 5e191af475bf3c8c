package org.kibitz.ingest;

import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameIds;
import org.kibitz.ingest.web.Urls;

/**
 * A source as a user names it. {@code toString()} is the same for every spelling of one source, and gives what
 * {@link #parse} reads, from any working folder. It can hold a password, so store that but show {@link #listedName()}.
 */
public sealed interface SourceSpec {
    /** @throws IllegalArgumentException with one line for the user, also if a file to replay is missing */
    static SourceSpec parse(String text) {
        return parse(text, path -> {});
    }

    /** @param guard sees each path before the disk is asked about it, and may throw */
    static SourceSpec parse(String text, Consumer<Path> guard) {
        return SourceSpecParser.parse(text, guard);
    }

    /** The name for logs, the operator's list and updates: {@code toString()} without a password or a query. */
    default String listedName() {
        return toString();
    }

    /** The sample games that come with Kibitz. */
    record Samples() implements SourceSpec {
        @Override
        public String toString() {
            return "samples:";
        }
    }

    /** A sender of pushes, or a producer. There is nothing to follow; it is listed so that it can have settings. */
    record Pushed(String name) implements SourceSpec {
        @Override
        public String listedName() {
            return name;
        }

        @Override
        public String toString() {
            return "push:" + name;
        }
    }

    /** A PGN file to replay, compressed or not. */
    record File(Path path) implements SourceSpec {
        @Override
        public String toString() {
            return path.toString();
        }
    }

    /** A live PGN file or a folder of them, which need not exist yet. */
    record Watched(Path path) implements SourceSpec {
        @Override
        public String toString() {
            return "watch:" + path;
        }
    }

    /** A live PGN file on a web server. The only kind whose host the user chooses. */
    record Url(URI address) implements SourceSpec {
        @Override
        public String listedName() {
            return Urls.withoutSecrets(address);
        }

        @Override
        public String toString() {
            return address.toString();
        }
    }

    /** A tournament on LiveChess Cloud: one round, or with 0 all. */
    record LiveChess(String id, int round) implements SourceSpec {
        @Override
        public String toString() {
            return "https://view.livechesscloud.com/#" + id + (round == 0 ? "" : "/" + round);
        }
    }

    /** A Chess.com player's games. */
    record Chesscom(String user) implements SourceSpec {
        @Override
        public String toString() {
            return "chesscom:" + user;
        }
    }

    /** One game played on Lichess. */
    record LichessGame(String id) implements SourceSpec {
        @Override
        public String toString() {
            return "https://lichess.org/" + id;
        }
    }

    /** A round of a Lichess broadcast, or one game of it. */
    record LichessRound(String id, @Nullable String game) implements SourceSpec {
        @Override
        public String toString() {
            return "https://lichess.org/broadcast/-/-/" + id + (game == null ? "" : "/" + game);
        }
    }

    /** All rounds of a Lichess broadcast: a tournament, or a group of them. */
    record LichessTournament(String id) implements SourceSpec {
        @Override
        public String toString() {
            return "https://lichess.org/broadcast/-/" + id;
        }
    }

    /** A Lichess TV channel; the empty one shows the top game. */
    record LichessTv(String channel) implements SourceSpec {
        @Override
        public String toString() {
            return channel.isEmpty() ? "lichess:tv" : "lichess:tv/" + channel;
        }
    }

    /** A Lichess user's finished games that began at or after a time; the epoch for all. */
    record LichessUser(String name, Instant since) implements SourceSpec {
        @Override
        public String toString() {
            String from = since.toString().replace("T00:00:00Z", "");
            return "https://lichess.org/@/" + name + (since.equals(Instant.EPOCH) ? "" : "?since=" + from);
        }
    }

    /** A Lichess user's games as they are played. */
    record LichessUserTv(String user) implements SourceSpec {
        @Override
        public String toString() {
            return "https://lichess.org/@/" + user + "/tv";
        }
    }

    /** The games that these Lichess users, in alphabetical order, play against each other. */
    record LichessUsers(List<String> users) implements SourceSpec {
        private static final int MAX_LISTED = 4;

        /** Every update carries this, so a long list is cut, and told from others by a digest. */
        @Override
        public String listedName() {
            return users.size() <= MAX_LISTED
                    ? toString()
                    : new LichessUsers(users.subList(0, MAX_LISTED)) + ",~"
                            + GameIds.digest(toString()).substring(0, 8);
        }

        @Override
        public String toString() {
            return "lichess:users/" + String.join(",", users);
        }
    }
}
