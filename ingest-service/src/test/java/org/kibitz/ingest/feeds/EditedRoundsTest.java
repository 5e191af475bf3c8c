package org.kibitz.ingest.feeds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.ingest.feeds.StubServer.whole;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;

/** Edits any tags of a round at any moment. Its games must end as those of the clean round, under their first ids. */
@Timeout(120)
class EditedRoundsTest {
    private static final List<String> NAMES = List.of(
            "Marsh, Edda",
            "Quill, Otto",
            "Tamm, Ruth",
            "Ulm, Piet",
            "Voss, Ines",
            "Wren, Saul",
            "Yates, Cleo",
            "Zeller, Bruno",
            "Arno, Fay",
            "Brandt, Hugo",
            "Crane, Lotte",
            "Dunn, Max");
    private static final List<String> STRANGERS =
            List.of("Ibsen, Nora", "Jost, Emil", "Kemp, Vera", "Lund, Axel", "Noor, Gita", "Orme, Kurt");
    private static final int BOARDS = 6;
    private static final int STEPS = 24;

    @TempDir
    private Path folder;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 40));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void pushedToSeveralInstancesThatRestart(int seed) throws Exception {
        List<String> versions = new Round(seed).versions();
        IngestCluster ingest = new IngestCluster();
        List<String> ids = ingest.push(versions.get(0));
        for (int step = 1; step < versions.size(); step++) {
            if (step % 7 == 0) {
                ingest.restart();
            }
            assertThat(ingest.push(versions.get(step)))
                    .as(versions.get(step - 1) + "then\n" + versions.get(step))
                    .isEqualTo(ids);
        }
        assertClean(ingest.seen, versions);
        assertThat(ingest.warnings).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    @Tag("long")
    void watchedOrPolledAndCaughtHalfWritten(int seed) throws Exception {
        List<String> versions = new Round(seed).versions();
        Random random = new Random(seed);
        Path file = folder.resolve("games.pgn");
        try (SourceHarness rig = new SourceHarness()) {
            rig.site.on("/games.pgn", whole(versions.get(0)));
            Files.writeString(file, versions.get(0));
            for (String version : versions) {
                for (String text : List.of(version.substring(0, random.nextInt(200, version.length())), version)) {
                    rig.after(1, () -> {
                        rig.site.on("/games.pgn", whole(text));
                        Files.writeString(file, text);
                    });
                }
            }
            rig.throughSteps(seed % 5 == 0 ? rig.site.address() + "/games.pgn" : "watch:" + file);
            assertClean(rig.seen, versions);
        }
    }

    private static void assertClean(ConsumerView seen, List<String> versions) throws IOException {
        assertThat(seen.lines.keySet())
                .isEqualTo(ConsumerView.of(versions.get(0)).lines.keySet());
        assertThat(games(seen))
                .containsExactlyInAnyOrderElementsOf(games(ConsumerView.of(versions.get(versions.size() - 1))));
        assertThat(seen.rewinds).isZero();
        assertThat(seen.reports).isEmpty();
    }

    private static List<String> games(ConsumerView viewer) {
        return viewer.lines.keySet().stream()
                .map(id -> viewer.tags.get(id) + " " + viewer.lines.get(id) + " " + viewer.results.get(id))
                .toList();
    }

    /** A round whose games open alike, and one of which is a forfeit. */
    private static final class Round {
        private final Random random;
        private final List<Map<String, String>> clean = new ArrayList<>();
        private final List<Map<String, String>> shown = new ArrayList<>();
        private final List<List<String>> moves = new ArrayList<>();
        private final boolean boardInRound;

        Round(int seed) {
            random = new Random(seed);
            boardInRound = seed % 3 == 0;
            for (int board = 0; board < BOARDS; board++) {
                Map<String, String> tags = new LinkedHashMap<>();
                tags.put("Event", "Spring Open");
                tags.put("Date", "2025.03.01");
                tags.put("Round", "4");
                tags.put("Board", seed % 3 == 1 ? "?" : String.valueOf(board + 1));
                tags.put("White", NAMES.get(2 * board));
                tags.put("Black", NAMES.get(2 * board + 1));
                tags.put("WhiteFideId", seed % 2 == 0 ? "10" + board : "");
                tags.put("BlackFideId", seed % 2 == 0 ? "20" + board : "");
                clean.add(tags);
                shown.add(new LinkedHashMap<>(tags));
                moves.add(play(board == 3 ? 0 : random.nextInt(8, 60)));
            }
        }

        /** The file after each edit, from before the first move until well after the last, and then put right. */
        List<String> versions() {
            List<String> versions = new ArrayList<>();
            for (int step = 0; step < STEPS; step++) {
                edit();
                versions.add(text(Math.max(0, step - 2) * 4));
            }
            for (String group : List.of("Event", "Date", "Round", "Board")) {
                IntStream.range(0, BOARDS)
                        .forEach(board ->
                                shown.get(board).put(group, clean.get(board).get(group)));
                versions.add(text(Integer.MAX_VALUE));
            }
            IntStream.range(0, BOARDS).forEach(board -> shown.get(board).putAll(clean.get(board)));
            versions.add(text(Integer.MAX_VALUE));
            return versions;
        }

        private void edit() {
            int board = random.nextInt(BOARDS);
            Map<String, String> game = shown.get(board);
            String side = random.nextBoolean() ? "White" : "Black";
            String number = String.valueOf(random.nextInt(1, 9));
            switch (random.nextInt(9)) {
                case 0 -> shown.forEach(each -> each.put("Event", "Open " + number));
                case 1 -> shown.forEach(each -> each.put("Date", "2025.03.0" + number));
                case 2 -> shown.forEach(each -> each.put("Round", number));
                case 3 -> game.put(side, game.get(side).replaceFirst(",", "e,"));
                case 4 -> {
                    String stranger =
                            game.get("Black").startsWith(STRANGERS.get(board).substring(0, 4)) ? "Black" : "White";
                    game.put(stranger, STRANGERS.get(board));
                    game.computeIfPresent(stranger + "FideId", (name, id) -> id.isEmpty() ? id : "30" + board);
                }
                case 5 ->
                    List.of("", "FideId")
                            .forEach(tag -> game.put("White" + tag, game.put("Black" + tag, game.get("White" + tag))));
                case 6 -> renumber();
                case 7 -> game.put("Date", "2025.04.0" + number);
                default ->
                    shown.forEach(each -> each.putAll(Map.of("Event", "Cup " + number, "Date", "2025.05.0" + number)));
            }
        }

        private void renumber() {
            List<String> boards = new ArrayList<>(
                    shown.stream().map(game -> game.get("Board")).toList());
            Collections.shuffle(boards, random);
            IntStream.range(0, BOARDS).forEach(board -> shown.get(board).put("Board", boards.get(board)));
        }

        private String text(int plies) {
            StringBuilder text = new StringBuilder();
            for (int board = 0; board < BOARDS; board++) {
                Map<String, String> tags = new LinkedHashMap<>(shown.get(board));
                if (boardInRound) {
                    tags.put("Round", tags.get("Round") + "." + tags.remove("Board"));
                }
                List<String> line = moves.get(board);
                tags.put("Result", plies > line.size() ? "1-0" : "*");
                tags.forEach((name, value) -> text.append("[%s \"%s\"]\n".formatted(name, value)));
                text.append('\n').append(String.join(" ", line.subList(0, Math.min(plies, line.size()))));
                text.append(' ').append(tags.get("Result")).append("\n\n");
            }
            return text.toString();
        }

        private List<String> play(int plies) {
            List<String> opening = List.of("e4", "e5", "Nf3", "Nc6", "Bb5", "a6", "Ba4", "Nf6");
            List<String> line = new ArrayList<>();
            Position position = Position.initial();
            while (line.size() < plies && !position.legalMoves().isEmpty()) {
                List<Move> legal = position.legalMoves();
                Move move = line.size() < opening.size()
                        ? San.parse(position, opening.get(line.size()))
                        : legal.get(random.nextInt(legal.size()));
                line.add(San.write(position, move));
                position = position.play(move);
            }
            // A king's last move could be a board's signal of the result, which is published anew.
            return line.isEmpty() || !line.get(line.size() - 1).startsWith("K") ? line : play(plies);
        }
    }
}
