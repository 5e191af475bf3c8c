package org.kibitz.ingest.manage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceServiceTest {
    private static final SourceAllowlist NOTHING = new SourceAllowlist(List.of(), List.of(), List.of());

    @AutoClose
    private final Instances instances = new Instances();

    @TempDir
    private Path folder;

    private SourceService service;

    @BeforeEach
    void start() {
        instances.approvals = new SourceApprovals("right", folder.resolve("approved"));
        service = instances.start("samples:").service();
    }

    private SourceService.Added post(String body) {
        return service.add(body.replace('\'', '"').getBytes(UTF_8));
    }

    private void refused(int status, String says, String body) {
        assertThatThrownBy(() -> post(body)).hasMessageContaining(says).hasFieldOrPropertyWithValue("status", status);
    }

    private SourceAllowlist afterRestart(String source) {
        return new SourceApprovals("another", folder.resolve("approved")).allowlistFor(source, NOTHING);
    }

    @Test
    void aChangedAddressTakesTheSourcesPlaceAndSettings() {
        String id = post("{'source':'https://club.example/1.pgn','minDelayMs':900,'label':'Hall'}")
                .source()
                .id();
        SourceService.Added changed = post("{'source':'https://club.example/2.pgn','replaces':'" + id + "'}");
        assertThat(changed.created()).isFalse();
        assertThat(changed.source().minDelayMs()).isEqualTo(900);
        assertThat(changed.source().label()).isEqualTo("Hall");
        assertThat(instances.stored).containsOnlyKeys("https://club.example/2.pgn");
    }

    @Test
    void aRefusedChangeLeavesEverySourceAsItWas() {
        post("{'source':'push:a'}");
        post("{'source':'push:b','minDelayMs':900}");
        refused(409, "a source already", "{'source':'push:b','replaces':'a'}");
        refused(409, "command line", "{'source':'push:c','replaces':'samples:'}");
        refused(404, "no source", "{'source':'push:c','replaces':'gone'}");
        refused(403, "allowed-hosts", "{'source':'https://other.example/','replaces':'a'}");
        assertThat(instances.stored).containsOnlyKeys("a", "b");
        assertThat(service.get("b").minDelayMs()).isEqualTo(900);
    }

    @Test
    void theKeyAllowsOneFolderAcrossRestartsUntilItIsRemoved() throws IOException {
        Path boards = Files.createDirectory(folder.resolve("boards"));
        String watch = "watch:" + boards;
        refused(403, "approvalKey", "{'source':'" + boards + "'}");
        refused(403, "approvalKey", "{'source':'" + boards + "','approvalKey':'wrong'}");
        refused(403, "approvalKey", "{'source':'" + boards + "','approvalKey':''}");
        assertThat(post("{'source':'" + boards + "','approvalKey':'right '}")
                        .source()
                        .status()
                        .name())
                .isEqualTo(watch);
        refused(403, "approvalKey", "{'source':'" + watch + "/other.pgn'}");

        assertThat(afterRestart(watch).parse(watch)).hasToString(watch);
        assertThatThrownBy(() -> afterRestart(watch).parse("watch:" + folder))
                .isInstanceOf(SourceAllowlist.NotAllowed.class);
        service.remove(watch);
        assertThatThrownBy(() -> afterRestart(watch).parse(watch)).isInstanceOf(SourceAllowlist.NotAllowed.class);
    }

    @Test
    void aRefusedRequestApprovesNothing() {
        String watch = "watch:" + folder;
        refused(404, "no source", "{'source':'" + watch + "','approvalKey':'right','replaces':'gone'}");
        refused(400, "minDelayMs", "{'source':'" + watch + "','approvalKey':'right','minDelayMs':-1}");
        assertThatThrownBy(() -> afterRestart(watch).parse(watch)).isInstanceOf(SourceAllowlist.NotAllowed.class);
    }

    @Test
    void anApprovedAddressMayAskOnlyItsOwnHost() {
        String address = "https://user:secret@other.example/a.pgn";
        post("{'source':'" + address + "','approvalKey':'right'}");
        assertThat(afterRestart(address).parse("https://other.example/b.pgn")).isNotNull();
        assertThatThrownBy(() -> afterRestart(address).parse("https://third.example/a.pgn"))
                .isInstanceOf(SourceAllowlist.NotAllowed.class);
        assertThat(folder.resolve("approved")).content().doesNotContain("secret");
    }
}
