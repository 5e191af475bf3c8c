package org.kibitz.ingest;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Fen;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.events.GameIds;

/** Gives the games of one file their ids, which depend on neither moves, result nor ratings. */
final class PgnGameIds {
    private static final int LONGEST_NAME = 16;
    /** Bounds memory. After this many games, an id gets the game's position in the file and ties are not counted. */
    private static final int MAX_REMEMBERED = 100_000;

    private final String sourceName;
    /** How often each digest has occurred. Games that carry a site's id take no room here. */
    private final Map<Long, Integer> occurrences = new HashMap<>();

    /** For the digest of each id that is not a known site's, that of the tags of the first game to carry it. */
    private final Map<Long, Long> owners = new HashMap<>();

    private long games;

    PgnGameIds(String sourceName) {
        this.sourceName = sourceName;
    }

    /** Call once for each game, in file order. */
    String next(PgnGame game) {
        games++;
        String siteId = SiteTags.gameId(game);
        if (siteId != null) {
            return GameIds.safe(siteId);
        }
        String white = TagValues.known(game, "White");
        String black = TagValues.known(game, "Black");
        String key = Stream.of(
                        TagValues.known(game, "Event"),
                        TagValues.known(game, "Date", "UTCDate"),
                        TagValues.known(game, "Round"),
                        TagValues.known(game, "Board"),
                        white,
                        black)
                .map(TagValues::folded)
                .collect(Collectors.joining("\n"));
        String position = game.start() == null ? "" : Fen.write(game.start());
        String digest = GameIds.digest((key.isBlank() ? sourceName : key) + "\n" + position);
        long tags = Long.parseUnsignedLong(digest, 16);
        String otherId = SiteTags.otherId(game);
        return otherId != null && claims(otherId, tags)
                ? GameIds.safe(otherId)
                : label(white) + label(black) + digest + suffix(tags);
    }

    /** False if a game with other tags has had this id, as when all of a round's games link to its page. */
    private boolean claims(String id, long tags) {
        long key = Long.parseUnsignedLong(GameIds.digest(id), 16);
        if (owners.size() < MAX_REMEMBERED) {
            owners.putIfAbsent(key, tags);
        }
        return owners.getOrDefault(key, tags) == tags;
    }

    private String suffix(long digest) {
        if (occurrences.size() >= MAX_REMEMBERED && !occurrences.containsKey(digest)) {
            return "-n" + games;
        }
        int occurrence = occurrences.merge(digest, 1, Integer::sum);
        return occurrence == 1 ? "" : "-" + occurrence;
    }

    /** The name up to its comma, in plain letters, for people who read the id. */
    private static String label(@Nullable String name) {
        String letters = Normalizer.normalize(TagValues.folded(name), Normalizer.Form.NFD)
                .replaceAll(",.*|[^a-z0-9]", "");
        return letters.isEmpty() ? "" : letters.substring(0, Math.min(letters.length(), LONGEST_NAME)) + "-";
    }
}
