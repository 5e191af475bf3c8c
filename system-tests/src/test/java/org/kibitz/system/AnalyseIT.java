package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.testing.Needs;

class AnalyseIT {
    private static final String SPANISH = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O";

    private static String engine() {
        return Needs.stockfish().toString();
    }

    @Test
    void theFeaturesAreThoseOfThePapersFirstTable() throws Exception {
        List<JsonNode> records = Records.analyse("1. e4 e6 2. d4 c6 3. c4", "none");
        assertThat(records)
                .extracting(record -> record.at("/features/legalMoves").asInt())
                .containsExactly(20, 30, 30, 38, 31);
        assertThat(records).allSatisfy(record -> {
            assertThat(record.at("/features/material").asInt()).isEqualTo(78);
            assertThat(record.at("/features/expectedPlies").asDouble()).isEqualTo(67.5);
            assertThat(record.at("/eval/tier").asText()).isEqualTo("classifier");
            assertThat(record.get("spentMs").isNull()).isTrue();
        });
    }

    @Test
    void recordsAreRepeatableCausalAndBlindToWhoPlays() throws Exception {
        String game = Games.blitz("1", SPANISH, "1-0");
        List<JsonNode> whole = Records.comparable(Records.analyse(game, engine()));
        assertThat(Records.whole(whole)).hasSize(16);
        assertThat(whole.get(9).get("spentMs").asInt()).isEqualTo(12_000);

        String afterOthers = Games.blitz("2", "e4 e5 Nf3 Nf6", "0-1") + game;
        assertThat(Records.comparable(Records.analyse(afterOthers, engine()))).endsWith(whole.toArray(JsonNode[]::new));

        String cut = Games.blitz("1", SPANISH.substring(0, SPANISH.indexOf(" Be7")), "*");
        assertThat(Records.comparable(Records.analyse(cut, engine()))).isEqualTo(whole.subList(0, 9));

        String anonymous = game.replaceAll("\\[(White|Black).*\n", "");
        assertThat(Records.analyse(anonymous, engine()))
                .allMatch(record -> record.at("/human/moves").size() == 3)
                .extracting(AnalyseIT::blind)
                .isEqualTo(whole.stream().map(AnalyseIT::blind).toList());
    }

    /** Form alone starts from the listed rating. */
    private static JsonNode blind(JsonNode record) {
        JsonNode rating = record.get("rating").deepCopy();
        rating.findParents("form").forEach(side -> ((ObjectNode) side).remove("form"));
        return rating;
    }

    @Test
    void aBlunderIsCalledAndTheMateIsExact() throws Exception {
        List<JsonNode> records = Records.analyse("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0", engine());
        assertThat(records.get(5).at("/eval/judgement").asText()).isEqualTo("blunder");
        assertThat(records.get(5).at("/eval/bestMove").asText()).isEqualTo("h5f7");
        assertThat(records.get(6).at("/eval/tier").asText()).isEqualTo("exact");
        assertThat(records.get(6).at("/eval/winPercent").asDouble()).isEqualTo(100);
    }

    @Test
    void aTerminalShowsThePliesDoneOfAllAndTheTimeLeft() throws Exception {
        Launched run = Launched.application(
                "cli",
                List.of("kibitz-terminal=true"),
                Games.blitz("1", SPANISH, "1-0"),
                "analyse",
                "-",
                "--engine",
                "none");
        assertThat(run.status()).isZero();
        assertThat(run.err()).containsPattern("Plies 100% .* 16/16 \\(\\d:\\d\\d:\\d\\d / 0:00:00\\)");
        assertThat(Records.lines(run.out())).hasSize(16);
    }

    @Test
    void aBadGameIsNamedAndTheRestGoOn(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(
                folder.resolve("round.pgn"),
                Games.blitz("1", "e4 e5 Qh8", "1-0") + Games.blitz("2", "d4 d5 c4", "0-1"));
        Launched run = Launched.kibitz("analyse", file.toString(), "--engine", "none");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err().lines()).singleElement().asString().contains("round.pgn:11", "Qh8");
        assertThat(Records.lines(run.out()))
                .extracting(record -> record.get("san").asText())
                .containsExactly("e4", "e5", "d4", "d5", "c4");
    }

    @Test
    void annotatedPgnReadsBackAsTheSameGames() throws Exception {
        String games =
                Games.blitz("1", SPANISH, "1-0") + "[FEN \"4k3/8/8/8/8/8/4P3/4K3 b - - 0 30\"]\n\n30... Kd7 31. e4 *\n";
        String annotated = Launched.piped(games, "analyse", "-", "--format", "pgn", "--engine", "none")
                .result();
        assertThat(annotated).contains("[%eval ", "[%clk ", "[WhiteElo \"2400\"]");
        assertThat(Records.comparable(Records.analyse(annotated, "none")))
                .isEqualTo(Records.comparable(Records.analyse(games, "none")));
    }

    @Test
    void csvHasAColumnForEachField() throws Exception {
        String csv = Launched.piped("1. e4 e5", "analyse", "-", "--format", "csv", "--engine", "none")
                .result();
        List<CSVRecord> rows = CSVParser.parse(
                        csv, CSVFormat.DEFAULT.builder().setHeader().get())
                .getRecords();
        assertThat(rows).hasSize(2).allMatch(CSVRecord::isConsistent);
        CSVRecord second = rows.get(1);
        assertThat(second.get("features.legalMoves")).isEqualTo("29");
        assertThat(second.get("clockMs")).isEmpty();
        assertThat(Integer.parseInt(second.get("rating.black.elo"))).isBetween(400, 3200);
        assertThat(Records.parse(second.get("human.moves"))).hasSize(3);
    }

    @Test
    void positionAnswersEachGoodFenAndNamesEachBadOne() throws Exception {
        Launched run = Launched.piped(
                "8/8/8/8/8/8/8/8 w - - 0 1\n6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n", "position", "--engine", engine());
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).startsWith("line 1: ").contains("king");
        JsonNode answer = Records.parse(run.out());
        assertThat(answer.at("/eval/mate").asInt()).isEqualTo(1);
        assertThat(answer.at("/features/materialDiff").asInt()).isEqualTo(2);
    }
}
