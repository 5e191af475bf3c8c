package org.kibitz.ingest.web;

import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.kibitz.ingest.Timeline;

/**
 * A client for one site's API, with rate limits that hold for all of this process's sources together: only so many ordinary
 * requests at a time, and no request of any kind while the site has asked for a pause. Thread-safe.
 */
public final class RateLimitedClient {
    /**
     * How to approach a site.
     *
     * @param ifDenied what the operator can do about a 401 or 403
     */
    public record Access(
            URI base, @Nullable String contact, @Nullable String token, String ifDenied) {
        @Override
        public String toString() {
            return Urls.host(base);
        }
    }

    /** The limit on concurrent requests, and any pause, shared by all sources of one site. */
    public static final class RequestLimit {
        private final Semaphore requests;
        private final AtomicLong pausedUntil = new AtomicLong(Long.MIN_VALUE);

        /** @param atOnce how many ordinary requests may be under way */
        public RequestLimit(int atOnce) {
            requests = new Semaphore(atOnce, true);
        }
    }

    @FunctionalInterface
    private interface Request<T> {
        T send(URI address, Map<String, String> headers) throws IOException, InterruptedException;
    }

    private final HttpFetcher web;
    private final Access access;
    private final RequestLimit turns;
    private final Timeline time;

    public RateLimitedClient(HttpFetcher web, Access access, RequestLimit turns, Timeline time) {
        this.web = web;
        this.access = access;
        this.turns = turns;
        this.time = time;
    }

    /** @param path below the base address, with its query */
    public BufferedResponse fetch(String path, String accept, @Nullable String etag)
            throws IOException, InterruptedException {
        turns.requests.acquire();
        try {
            return send(path, accept, (address, headers) -> web.fetch(address, headers, etag));
        } finally {
            turns.requests.release();
        }
    }

    public ResponseStream stream(String path, String accept) throws IOException, InterruptedException {
        return send(path, accept, (address, headers) -> web.stream(address, headers, null));
    }

    /** Opens a stream by posting plain text. */
    public ResponseStream post(String path, String accept, String text) throws IOException, InterruptedException {
        return send(path, accept, (address, headers) -> web.stream(address, headers, text));
    }

    /** During a pause this fails instead of waiting, so that a caller with an open stream can go on reading it. */
    private <T> T send(String path, String accept, Request<T> request) throws IOException, InterruptedException {
        long now = time.millis();
        long until = turns.pausedUntil.get();
        if (now < until) {
            throw new HttpStatusException(
                    access + " has asked for a pause", HttpStatusException.TOO_MANY_REQUESTS, until - now);
        }
        Map<String, String> headers = new HashMap<>(Map.of("Accept", accept));
        if (access.contact() != null) {
            headers.put("User-Agent", HttpFetcher.AGENT + " (contact: " + access.contact() + ")");
        }
        if (access.token() != null) {
            headers.put("Authorization", "Bearer " + access.token());
        }
        try {
            return request.send(URI.create(access.base().toString().replaceFirst("/+$", "") + path), headers);
        } catch (HttpStatusException e) {
            turns.pausedUntil.accumulateAndGet(time.millis() + e.waitMs(), Math::max);
            throw e.denied() ? e.advising(access.ifDenied()) : e;
        }
    }
}
