package org.kibitz.ingest.feeds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.ingest.feeds.StubServer.whole;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Edits and new games in LiveChess's folders and in its cloud. */
@Timeout(60)
class EditedFeedsTest {
    private static final String CLOUD = "0123abcd-0000-4000-8000-0123456789ab";
    private static final String SICILIAN = "1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6";

    @AutoClose
    private final SourceHarness rig = new SourceHarness();

    @TempDir
    private Path folder;

    EditedFeedsTest() throws IOException {}

    private void write(String file, String white, String moves) throws IOException {
        String tags = "[Event \"Cup\"]\n[Round \"1.1\"]\n[White \"" + white + "\"]\n[Black \"Quill\"]\n\n";
        Files.writeString(folder.resolve(file), tags + moves + "\n");
    }

    @Test
    void aNameCorrectedInOneOfTwoFilesFirstIsOneGameAndTheNextGameIsAnother() throws Exception {
        write("games.pgn", "Wrong", "1. e4 *");
        write("game-1.pgn", "Wrong", "1. e4 *");
        rig.after(1, () -> write("game-1.pgn", "Marsh", "1. e4 c5 2. Nf3 *"))
                .after(1, () -> write("games.pgn", "Wrong", "1. e4 c5 *"))
                .after(1, () -> write("games.pgn", "Marsh", SICILIAN + " 1-0"))
                .after(1, () -> write("game-1.pgn", "Marsh", SICILIAN + " 1-0"))
                .after(1, () -> write("game-1.pgn", "Marsh", "1. d4 *"))
                .after(1, () -> write("games.pgn", "Marsh", "1. d4 d5 *"))
                .throughSteps("watch:" + folder);
        assertThat(rig.seen.lines.values()).extracting(List::size).containsExactly(2, 8);
        assertThat(rig.seen.tags.values()).allMatch(tags -> tags.white().name().equals("Marsh"));
        assertThat(rig.seen.results.values()).containsExactly("1-0");
        assertThat(rig.seen.rewinds).isZero();
    }

    private void serve(String file, String json) {
        rig.site.on("/get/" + CLOUD + "/" + file, whole(json.replace('\'', '"')));
    }

    private void serveRound(String first, String firstMoves, String second, String secondMoves) {
        String pairing = "{'white':{'lname':'%1$s'},'black':{'lname':'%1$sova'}}";
        serve(
                "round-1/index.json",
                "{'pairings':[" + pairing.formatted(first) + "," + pairing.formatted(second) + "]}");
        serve("round-1/game-1.json", "{'live':true,'moves':[" + firstMoves + "]}");
        serve("round-1/game-2.json", "{'live':true,'moves':[" + secondMoves + "]}");
    }

    @Test
    void cloudGamesFollowTheirPlayersToRenumberedBoards() {
        serve("tournament.json", "{'name':'Open','rounds':[{'count':2,'live':2}]}");
        serveRound("Marsh", "'e4'", "Quill", "'d4'");
        rig.after(2, () -> serveRound("Quill", "'d4','d5'", "Marsh", "'e4','c5'"))
                .throughSteps("https://view.livechesscloud.com/#" + CLOUD);
        String first = "livechess-" + CLOUD + "-1-1";
        assertThat(rig.seen.lines).hasSize(2);
        assertThat(rig.seen.sans(first)).containsExactly("e4", "c5");
        assertThat(rig.seen.tags.get(first).board()).isEqualTo("2");
        assertThat(rig.seen.rewinds).isZero();
    }
}
