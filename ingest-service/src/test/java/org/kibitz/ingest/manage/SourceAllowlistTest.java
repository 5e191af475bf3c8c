package org.kibitz.ingest.manage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.ingest.SourceSpec;

/** Only names are judged here; nothing is asked of any host. */
class SourceAllowlistTest {
    @TempDir
    private Path folder;

    @Test
    void aHostMustBeListedWithItsPort() {
        SourceAllowlist allowed = new SourceAllowlist(
                List.of(URI.create("https://site.example")),
                List.of("Club.example", "*.fed.example", "hall.example:8000"),
                List.of());
        for (String host : List.of("site.example", "CLUB.example:80", "live.fed.example", "hall.example:8000")) {
            assertThat(allowed.parse("http://" + host + "/a.pgn")).isInstanceOf(SourceSpec.Url.class);
        }
        for (String host : List.of(
                "other.example",
                "club.example:81",
                "hall.example",
                "notfed.example",
                "club.example.other.example",
                "club.example@other.example")) {
            assertThatThrownBy(() -> allowed.parse("http://" + host + "/a.pgn"), host)
                    .isInstanceOf(SourceAllowlist.NotAllowed.class);
        }
        assertThatThrownBy(() -> new SourceAllowlist(List.of(), List.of("https://club.example/"), List.of()))
                .hasMessageContaining("host:port");
    }

    @Test
    void aPathMustLeadIntoAListedFolderAndNoAnswerTellsWhatIsElsewhere() throws IOException {
        Path open = Files.createDirectory(folder.resolve("open"));
        Path closed = Files.createDirectory(folder.resolve("open-not"));
        Files.writeString(closed.resolve("a.pgn"), "1. e4 *");
        Files.createSymbolicLink(open.resolve("link"), closed);
        Files.createSymbolicLink(open.resolve("dangling"), closed.resolve("later"));
        SourceAllowlist allowed = new SourceAllowlist(List.of(), List.of(), List.of(open));
        assertThat(allowed.parse("watch:" + open + "/round-9/games.pgn")).isInstanceOf(SourceSpec.Watched.class);
        assertThat(allowed.parse(
                        Files.writeString(open.resolve("a.pgn"), "1. e4 *").toString()))
                .isInstanceOf(SourceSpec.File.class);
        for (String path : List.of(
                "open-not/a.pgn",
                "open-not/missing.pgn",
                "open/../open-not/a.pgn",
                "open/no/../../open-not/a.pgn",
                "open/link/a.pgn",
                "open/link/new/a.pgn",
                "open/dangling")) {
            for (String kind : List.of("", "watch:")) {
                assertThatThrownBy(() -> allowed.parse(kind + folder + "/" + path), kind + path)
                        .isInstanceOf(SourceAllowlist.NotAllowed.class);
            }
        }
        assertThatThrownBy(() -> new SourceAllowlist(List.of(), List.of(), List.of()).parse("watch:" + open))
                .isInstanceOf(SourceAllowlist.NotAllowed.class);
    }
}
