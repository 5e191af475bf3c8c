package org.kibitz.cli.server;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.util.ExceptionUtil;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;

/** All six services as one Quarkus application. A JVM can start it once. */
final class Services implements Closeable {
    private static final Duration POLL = Duration.ofMillis(200);
    private static final Duration READY_TIMEOUT = Duration.ofMinutes(10);

    private final CompletableFuture<Void> ended = new CompletableFuture<>();

    Services(Map<String, String> settings) {
        settings.forEach((name, value) -> System.setProperty(name, literal(value)));
        new Thread(this::run, "services").start();
    }

    /** Escapes a value, so that a file's name with <code>${</code> in it is not expanded as an expression. */
    static String literal(String value) {
        return value.replace("${", "\\${");
    }

    private void run() {
        try {
            Quarkus.run(null, (status, error) -> {
                if (error != null) {
                    ended.completeExceptionally(error);
                }
            });
        } finally {
            ended.complete(null);
        }
    }

    /** Waits until every health check passes, and gives false if the services were stopped first. */
    boolean awaitReady(URI address) throws IOException, InterruptedException {
        HttpClient client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        HttpRequest ready = HttpRequest.newBuilder(address.resolve("/q/health/ready"))
                .timeout(Duration.ofSeconds(10))
                .build();
        Instant deadline = Instant.now().plus(READY_TIMEOUT);
        String state = "nothing answers";
        while (!ended.isDone()) {
            try {
                HttpResponse<String> answer = client.send(ready, HttpResponse.BodyHandlers.ofString());
                if (answer.statusCode() == 200) {
                    return true;
                }
                state = answer.body().replaceAll("\\s+", " ");
            } catch (IOException e) {
                state = e.toString();
            }
            if (Instant.now().isAfter(deadline)) {
                throw new IOException("The services did not become ready: " + state);
            }
            Thread.sleep(POLL.toMillis());
        }
        awaitEnd();
        return false;
    }

    void awaitEnd() throws IOException, InterruptedException {
        try {
            ended.get();
        } catch (ExecutionException e) {
            throw new IOException(
                    "The services could not start: "
                            + ExceptionUtil.getRootCause(e).getMessage(),
                    e);
        }
    }

    @Override
    public void close() {
        if (!ended.isDone()) {
            Quarkus.asyncExit();
        }
        ended.exceptionally(error -> null).join();
    }
}
