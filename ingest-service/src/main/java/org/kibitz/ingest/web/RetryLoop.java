package org.kibitz.ingest.web;

import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.source.Feed;

/** Retries a source's requests with backoff, and reports each fault to the feed. For the source's thread. */
public final class RetryLoop {
    /** A connection that lasted so long was healthy, and its end starts the backoff afresh. */
    private static final long HEALTHY_MS = 60_000;

    /** One poll, or one connection. */
    @FunctionalInterface
    public interface Attempt {
        /** @return whether the source has nothing more to give */
        boolean run() throws IOException, InterruptedException;
    }

    /** Sleeps, or does other work for that long. */
    @FunctionalInterface
    public interface Wait {
        void pass(long millis) throws InterruptedException;
    }

    private final Feed feed;
    private final Timeline time;
    private final @Nullable String ifMissing;
    private final Backoff backoff = new Backoff();
    private boolean everReached;
    private boolean troubled;
    private int strayMisses;
    private Wait wait;

    /**
     * @param ifMissing what a 404 means before the source has ever worked, when it ends the source, as a 401 or 403
     *     does; null to wait, since what is missing may yet appear
     */
    public RetryLoop(Feed feed, Timeline time, @Nullable String ifMissing) {
        this.feed = feed;
        this.time = time;
        this.wait = time::sleep;
        this.ifMissing = ifMissing;
    }

    /** For a site that sometimes answers 404 for what it has: so many of them do not end the source. */
    public RetryLoop toleratingMisses(int count) {
        strayMisses = count;
        return this;
    }

    /** For a source that has other streams to read between attempts. */
    public RetryLoop waitingWith(Wait work) {
        wait = work;
        return this;
    }

    /** The server has given what was asked for. An attempt that lasts says so itself; one that returns need not. */
    public void reached() {
        everReached = true;
        if (troubled) {
            troubled = false;
            feed.resumed();
        }
    }

    /** Repeats the attempt until it is done: after this pause if it went well, else after a backoff. */
    public void repeat(Duration pause, Attempt attempt) throws IOException, InterruptedException {
        while (!Thread.interrupted()) {
            long start = time.millis();
            try {
                boolean done = attempt.run();
                reached();
                if (done) {
                    return;
                }
                backoff.reset();
                wait.pass(pause.toMillis());
            } catch (IOException e) {
                if (Thread.interrupted()) {
                    break;
                }
                report(e);
                if (time.millis() - start >= HEALTHY_MS) {
                    backoff.reset();
                }
                wait.pass(backoff.after(e));
            }
        }
        throw new InterruptedException();
    }

    private void report(IOException failure) throws IOException {
        if (!everReached && failure instanceof ForbiddenAddressException) {
            throw failure;
        }
        if (!everReached && ifMissing != null && failure instanceof HttpStatusException http) {
            if (http.missing() && --strayMisses < 0) {
                throw http.advising(ifMissing);
            }
            if (http.denied()) {
                throw http;
            }
        }
        if (!(failure instanceof IdleTimeoutException)) {
            troubled = true;
            feed.retrying(failure.getMessage() + "; trying again");
        }
    }
}
