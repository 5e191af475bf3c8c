package org.kibitz.ingest.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.kibitz.ingest.manage.Instances;
import org.kibitz.ingest.manage.SourceService;
import org.kibitz.ingest.manage.SourceView;

class SourceResourceTest {
    @AutoClose
    private final Instances instances = new Instances();

    private final SourceResource resource =
            new SourceResource(instances.start("samples:").service());

    private int post(String body) {
        return resource.add(new ByteArrayInputStream(body.replace('\'', '"').getBytes(UTF_8)))
                .getStatus();
    }

    private static void refused(int status, String says, ThrowingCallable request) {
        assertThatThrownBy(request).hasMessageContaining(says).hasFieldOrPropertyWithValue("status", status);
    }

    @Test
    void aSourceIsAddedChangedShownAndRemoved() {
        assertThat(post("{'source':'lichess.org/tv/blitz'}")).isEqualTo(201);
        assertThat(post("{'source':'lichess:tv/blitz','timeControl':'40/5400+30:1800+30'}"))
                .isEqualTo(200);
        String id = ((SourceView) resource.list("lichess:tv/blitz")).id();
        assertThat(resource.get(id).timeControl()).isEqualTo("40/5400+30:1800+30");
        resource.removeByName("lichess:tv/blitz");
        refused(404, "no source", () -> resource.remove(id));
    }

    @Test
    void aRefusalNamesItsCause() {
        refused(400, "JSON object", () -> post("lichess:tv"));
        refused(400, "source is missing", () -> post("{}"));
        refused(400, "no field delay", () -> post("{'source':'lichess:tv','delay':5}"));
        for (String delay : List.of("-1", "1.5", "'5'", "86400001", "18446744073709551617")) {
            refused(400, "minDelayMs", () -> post("{'source':'lichess:tv','minDelayMs':" + delay + "}"));
        }
        for (String control : List.of("'soon'", "''", "90")) {
            refused(400, "timeControl", () -> post("{'source':'lichess:tv','timeControl':" + control + "}"));
        }
        refused(400, "variant atomic", () -> post("{'source':'lichess:tv/atomic'}"));
        refused(400, "not a kind of source", () -> post("{'source':'fics:x'}"));
        refused(403, "allowed-hosts", () -> post("{'source':'https://other.example/a.pgn'}"));
        refused(403, "allowed-folders", () -> post("{'source':'watch:boards'}"));
        refused(413, "16 KB", () -> post(" ".repeat(20_000)));
        refused(400, "name the source", () -> resource.removeByName(null));
        refused(409, "command line", () -> resource.remove("samples:"));
        assertThat(((SourceService.SourceList) resource.list(null)).sources()).hasSize(1);
    }
}
