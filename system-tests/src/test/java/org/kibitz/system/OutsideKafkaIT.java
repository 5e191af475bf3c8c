package org.kibitz.system;

import static org.apache.kafka.common.acl.AclOperation.DELETE;
import static org.apache.kafka.common.acl.AclOperation.DESCRIBE_CONFIGS;
import static org.apache.kafka.common.acl.AclOperation.READ;
import static org.apache.kafka.common.acl.AclOperation.WRITE;
import static org.apache.kafka.common.resource.PatternType.LITERAL;
import static org.apache.kafka.common.resource.PatternType.PREFIXED;
import static org.apache.kafka.common.resource.ResourceType.GROUP;
import static org.apache.kafka.common.resource.ResourceType.TOPIC;
import static org.apache.kafka.common.resource.ResourceType.TRANSACTIONAL_ID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A cluster with SASL, TLS and the ACLs of the manual, whose topics are made in advance under a prefix. */
class OutsideKafkaIT {
    private static final List<String> SETTINGS =
            List.of("kibitz.kafka.prefix=club", "kibitz.kafka.partitions=2", "kibitz.kafka.replicas=1");

    private static final List<AclBinding> ACLS = List.of(
            allow(READ, TOPIC, PREFIXED, "club."),
            allow(WRITE, TOPIC, PREFIXED, "club."),
            allow(DESCRIBE_CONFIGS, TOPIC, PREFIXED, "club."),
            allow(DELETE, TOPIC, LITERAL, "club.player-ledger-by-player-repartition"),
            allow(READ, GROUP, PREFIXED, "club."),
            allow(WRITE, TRANSACTIONAL_ID, PREFIXED, "club."));

    @TempDir
    Path folder;

    private static AclBinding allow(AclOperation operation, ResourceType type, PatternType pattern, String name) {
        return new AclBinding(
                new ResourcePattern(type, name, pattern),
                new AccessControlEntry("User:kibitz", "*", operation, AclPermissionType.ALLOW));
    }

    private static Launched kibitz(String... args) throws IOException {
        return Launched.application("cli", SETTINGS, "", args);
    }

    private Launched run(String login, String source) throws IOException {
        return kibitz("run", source, login, "--engine=none", "--port=0", "--data-dir=" + folder.resolve("data"));
    }

    private void assertRefused(String login, String says) throws Exception {
        try (Launched run = run(login, "samples:")) {
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err().lines()).singleElement().asString().contains(says);
        }
    }

    @Test
    void aUserWhoMayNotCreateTopicsGetsTheRecordsOfAnalyse() throws Exception {
        try (SecureBroker broker = new SecureBroker(folder)) {
            Properties asAdmin = broker.client("admin", SecureBroker.PASSWORD);
            String user = broker.option(broker.client("kibitz", SecureBroker.PASSWORD));
            try (Admin admin = Admin.create(asAdmin)) {
                admin.createAcls(ACLS).all().get();
            }
            Properties distrustful = broker.client("kibitz", SecureBroker.PASSWORD);
            distrustful.keySet().removeIf(name -> name.toString().startsWith("ssl."));
            assertRefused(broker.option(distrustful), "is not trusted");
            assertRefused(broker.option(broker.client("kibitz", "wrong")), "refused the login");
            assertRefused(user, "may not create topics");

            assertThat(kibitz("topics", "--create", "--retention=7d", broker.option(asAdmin))
                            .result())
                    .containsPattern("club.player-ledger-ledgers-changelog +2 +1 +cleanup.policy=compact");
            Path board = Files.writeString(folder.resolve("board.pgn"), Games.blitz("1", "e4 e5", "*"));
            try (Launched run = run(user, "watch:" + board)) {
                Api api = run.awaitAddress();
                assertThat(run.err()).contains("keeps records for 7d, not for 30d");
                api.push(Games.samples());
                api.awaitRecords(Records.analyse(Games.samples(), "none"));
                Outcome.until(
                        "the operations page answers",
                        () -> api.get("/api/operations").statusCode() == 200);
                rubbishIsListedAndSentAgain(asAdmin, user);
                anOutageRefusesPushesAndLosesNoMove(broker, api, board);
                assertThat(run.err()).doesNotContain("uthoriz");
            }
        }
    }

    private static void rubbishIsListedAndSentAgain(Properties asAdmin, String user) throws Exception {
        try (var producer = new KafkaProducer<>(asAdmin, new StringSerializer(), new StringSerializer())) {
            for (String topic : List.of("club.sources", "club.ingest-heartbeats", "club.updates")) {
                producer.send(new ProducerRecord<>(topic, "key", "rubbish")).get();
            }
        }
        await().atMost(Launched.PATIENCE)
                .untilAsserted(() -> assertThat(kibitz("dead-letters", user).result())
                        .contains("feature:club.updates:", "ingest:club.ingest-heartbeats:0:"));
        assertThat(kibitz("dead-letters", "resend", "--topic=updates", user)
                        .result()
                        .lines())
                .hasSize(1);
    }

    private static void anOutageRefusesPushesAndLosesNoMove(SecureBroker broker, Api api, Path board) throws Exception {
        broker.stop();
        String later = Games.blitz("1", "e4 e5 Nf3 Nc6", "*");
        Files.writeString(board, later);
        HttpResponse<String> refused = api.post("/api/updates", "{\"source\":\"a\",\"gameId\":\"g\"}");
        assertThat(refused.statusCode()).isEqualTo(503);
        assertThat(refused.headers().firstValue("Retry-After")).isPresent();
        await().atMost(Duration.ofSeconds(30))
                .until(() -> api.get("/q/health/ready").body().contains("Kafka does not answer"));
        broker.start();
        api.awaitRecords(Records.analyse(later, "none"));
        api.awaitReady();
        api.push(Games.blitz("2", "d4", "*"));
    }
}
