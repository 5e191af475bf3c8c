package org.kibitz.cli.standings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.github.luben.zstd.ZstdInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.events.Json;
import org.kibitz.testing.Needs;
import org.kibitz.tournament.Format;
import org.kibitz.tournament.Tournament;
import org.kibitz.tournament.Tournament.Standing;
import org.kibitz.tournament.Tournament.Team;
import picocli.CommandLine;

class StandingsCommandTest {
    @TempDir
    Path folder;

    private int status;

    private List<Tournament> run(Path file, String... options) throws IOException {
        String[] args =
                Stream.concat(Stream.of(file.toString()), Stream.of(options)).toArray(String[]::new);
        StringWriter out = new StringWriter();
        status = CommandLine.populateCommand(new StandingsCommand(), args).write(out);
        return out.toString()
                .lines()
                .map(line -> Json.read(line.getBytes(UTF_8), Tournament.class))
                .toList();
    }

    private Tournament broadcast(String name, String... options) throws IOException {
        List<Tournament> all = run(Needs.data("broadcasts/" + name + ".pgn"), options);
        assertThat(all).hasSize(1);
        return all.get(0);
    }

    private Path file(String text) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "games", ".txt"), text);
    }

    private static String game(String event, int round, String white, String black, String moves, String result) {
        return "[Event \"%s\"]\n[Round \"%d\"]\n[White \"%s\"]\n[Black \"%s\"]\n[Result \"%s\"]\n\n%s %s\n\n"
                .formatted(event, round, white, black, result, moves, result);
    }

    private static List<String> points(Tournament tournament) {
        return tournament.standings().stream()
                .map(each -> each.player().name().split("[, ]", -1)[0] + " " + each.points())
                .toList();
    }

    @Test
    void candidates2024() throws IOException {
        Tournament event = broadcast("lichess-candidates-2024");

        assertThat(points(event))
                .containsExactly(
                        "Gukesh 9.0",
                        "Nakamura 8.5",
                        "Nepomniachtchi 8.5",
                        "Caruana 8.5",
                        "Praggnanandhaa 7.0",
                        "Vidit 6.0",
                        "Firouzja 5.0",
                        "Abasov 3.5");
        assertThat(event.standings())
                .extracting(each -> each.tiebreaks().get("sonnebornBerger"))
                .startsWith(57.0, 56.0, 56.0, 54.0);
        assertThat(event.standings().get(0).clinched()).isTrue();
        assertThat(event)
                .extracting(Tournament::format, Tournament::rounds, Tournament::partial)
                .containsExactly(Format.ROUND_ROBIN, 14, false);
        assertThat(status).isZero();
    }

    @Test
    void fourCouldWinTheCandidates2024BeforeItsLastRound() throws IOException {
        String all = Files.readString(Needs.data("broadcasts/lichess-candidates-2024.pgn"));
        Tournament event = run(file(all.substring(0, all.lastIndexOf("[Event ", all.indexOf("[Round \"14\"]")))))
                .get(0);

        assertThat(event.standings())
                .extracting(Standing::out)
                .containsExactly(false, false, false, false, true, true, true, true);
        assertThat(event.standings().get(0).winChance()).isBetween(0.4, 0.7);
    }

    @Test
    void grandSwiss2025() throws IOException {
        Tournament event = broadcast("lichess-grand-swiss-2025", "--tiebreaks", "opponentRatingCut1");

        assertThat(points(event)).startsWith("Giri 8.0", "Bluebaum 7.5", "Firouzja 7.5", "Keymer 7.5");
        assertThat(event.format()).isEqualTo(Format.SWISS);
        assertThat(event.standings()).hasSize(116).allMatch(each -> each.winChance() == null);
    }

    @Test
    void europeanTeams2019() throws IOException {
        StringBuilder games = new StringBuilder();
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(
                new ZstdInputStream(Files.newInputStream(Needs.data("otb/train.pgn.zst"))), ISO_8859_1))) {
            boolean wanted = false;
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                wanted = line.startsWith("[Event ") ? line.contains("22nd European Teams") : wanted;
                games.append(wanted ? line + "\n" : "");
            }
        }
        Tournament event =
                run(file(games.toString()), "--event", "22nd European Teams").get(0);

        assertThat(event.teams())
                .hasSize(40)
                .extracting(Team::name, Team::matchPoints, Team::gamePoints)
                .startsWith(
                        tuple("Russia", 15.0, 22.5),
                        tuple("Ukraine", 14.0, 22.5),
                        tuple("England", 14.0, 22.5),
                        tuple("Armenia", 13.0, 22.5),
                        tuple("Croatia", 12.0, 19.0));
        assertThat(event.matches())
                .hasSize(180)
                .allMatch(match -> match.first().score() + match.second().score() == 4);
        assertThat(event.partial()).isFalse();
    }

    @Test
    void namesInEitherOrderArmageddonAndPlayoffs() throws IOException {
        assertThat(points(broadcast("lichess-candidates-2022")))
                .hasSize(8)
                .startsWith("Nepomniachtchi 9.5", "Ding 8.0", "Radjabov 7.5", "Nakamura 7.5");
        assertThat(points(broadcast("lichess-uzchess-2025")))
                .startsWith("Praggnanandhaa 5.5", "Sindarov 5.5", "Abdusattorov 5.5");
        Tournament norway = broadcast("lichess-norway-2026");
        assertThat(norway.rounds()).isEqualTo(10);
        // 15 decisive games give 3 points each, and 15 draws 2.5.
        assertThat(norway.standings().stream().mapToDouble(Standing::points).sum())
                .isEqualTo(82.5);
    }

    @Test
    void aGameWithAnIllegalMoveKeepsItsResultAndSetsTheStatus() throws IOException {
        List<Tournament> events = run(
                file(game("Cup", 1, "Ash", "Elm", "1. e5", "1-0") + game("Shield", 1, "Oak", "Yew", "", "0-1")),
                "--scoring",
                "3-1-0");

        assertThat(events)
                .extracting(StandingsCommandTest::points)
                .containsExactly(List.of("Ash 3.0", "Elm 0.0"), List.of("Yew 3.0", "Oak 0.0"));
        assertThat(status).isEqualTo(1);
    }

    @Test
    void snapshotsOfOneGameCountOnce() throws IOException {
        String early = game("Match", 1, "Ash", "Elm", "1. e4", "*");
        String whole = game("Match", 1, "Ash", "Elm", "1. e4 e5", "1-0");
        Tournament event = run(file(early + whole + early + whole + game("Match", 1, "Ash", "Elm", "1. d4", "1-0")))
                .get(0);

        assertThat(points(event)).containsExactly("Ash 2.0", "Elm 0.0");
        assertThat(event.rounds()).isEqualTo(2);
    }

    @Test
    void eventsCanBeMergedAndByesEntered() throws IOException {
        Path games = file(game("Day 1", 1, "Ash", "Elm", "", "1-0") + game("Day 2", 2, "Ash", "Oak", "", "0-1"));

        assertThat(points(run(games, "--merge", "Cup", "--bye", "1:Oak:0.5").get(0)))
                .containsExactly("Oak 1.5", "Ash 1.0", "Elm 0.0");
        assertThatThrownBy(() -> run(games, "--bye", "1:Oak:0.5")).hasMessageContaining("Choose it with --event");
    }

    @Test
    void badInputIsNamed() throws IOException {
        Path games = file(game("Cup", 1, "Ash", "Elm", "", "1-0"));

        assertThatThrownBy(() -> run(file(""))).hasMessageEndingWith("holds no games.");
        assertThatThrownBy(() -> run(games, "--event", "Open")).hasMessageContaining("no tournament named \"Open\"");
        assertThatThrownBy(() -> run(games, "--scoring", "3")).hasMessageContaining("like 3-1-0");
        assertThatThrownBy(() -> run(games, "--settings", file("{\"round\": 9}").toString()))
                .hasMessageContaining("round is no setting");
    }
}
