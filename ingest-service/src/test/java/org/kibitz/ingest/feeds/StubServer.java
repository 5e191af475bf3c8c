package org.kibitz.ingest.feeds;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.kibitz.ingest.Timeline;

/** A server on loopback that stands in for a site. It answers from a script, in chunks of odd sizes. */
final class StubServer implements AutoCloseable {
    enum End {
        WHOLE,
        /** The connection drops with the answer unfinished. */
        CUT,
        /** The connection stays open, and nothing more comes. */
        STALL,
        /** The connection stays open for what the test {@linkplain #send sends}. */
        OPEN
    }

    record Reply(int status, String header, byte[] body, End end) {}

    /** @param body empty unless it is a POST */
    record Request(String target, Map<String, String> headers, String body, long at, int status) {}

    final List<Request> requests = new CopyOnWriteArrayList<>();
    /** Sees each request's path before it is answered, and may hold the answer back. */
    volatile Gate gate = path -> {};

    interface Gate {
        void pass(String path) throws InterruptedException;
    }

    private final Map<String, BlockingQueue<String>> later = new ConcurrentHashMap<>();
    private final Map<String, List<Reply>> scripts = new HashMap<>();
    private final ServerSocket server = new ServerSocket(0, 50, InetAddress.getByName("127.0.0.1"));
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final Timeline time;

    StubServer(Timeline time) throws IOException {
        this.time = time;
        background(() -> {
            while (true) {
                Socket socket = server.accept();
                sockets.add(socket);
                background(() -> serve(socket));
            }
        });
    }

    static Reply status(int status) {
        return new Reply(status, "", "{\"error\":\"no\"}".getBytes(UTF_8), End.WHOLE);
    }

    static Reply redirect(Object to) {
        return new Reply(302, "Location: " + to + "\r\n", new byte[0], End.WHOLE);
    }

    static Reply whole(Object body) {
        return new Reply(200, "", body.toString().getBytes(UTF_8), End.WHOLE);
    }

    /** With an ETag, and so 304 for a client that has it. */
    static Reply tagged(Object body) {
        return new Reply(
                200,
                "ETag: \"" + body.toString().hashCode() + "\"\r\n",
                whole(body).body(),
                End.WHOLE);
    }

    static Reply cut(String body) {
        return new Reply(200, "", body.getBytes(UTF_8), End.CUT);
    }

    static Reply stall(String body) {
        return new Reply(200, "", body.getBytes(UTF_8), End.STALL);
    }

    static Reply open(String body) {
        return new Reply(200, "", body.getBytes(UTF_8), End.OPEN);
    }

    /** Adds to the answer at this path that is still {@linkplain #open open}. */
    void send(String path, String text) {
        later(path).add(text);
    }

    long timesAsked(String path) {
        return requests.stream()
                .filter(each -> each.target().replaceFirst("\\?.*", "").equals(path))
                .count();
    }

    private BlockingQueue<String> later(String path) {
        return later.computeIfAbsent(path, key -> new LinkedBlockingQueue<>());
    }

    URI address() {
        return URI.create("http://127.0.0.1:" + server.getLocalPort());
    }

    /** Gives these replies in turn, and the last for ever. A path with no script is a 404. */
    synchronized void on(String path, Reply... replies) {
        scripts.put(path, new ArrayList<>(List.of(replies)));
    }

    /** From the first 429 to the next request of any kind. */
    long pauseAfter429() {
        int index = requests.stream().map(Request::status).toList().indexOf(429);
        assertThat(index).as("a 429 was sent").isNotNegative();
        return requests.get(index + 1).at() - requests.get(index).at();
    }

    private synchronized Reply next(String path) {
        List<Reply> script = scripts.getOrDefault(path, List.of(status(404)));
        return script.size() > 1 ? script.remove(0) : script.get(0);
    }

    private void serve(Socket socket) throws IOException, InterruptedException {
        try (socket) {
            socket.setTcpNoDelay(true);
            BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
            String first = in.readLine();
            Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            for (String line = in.readLine(); line != null && !line.isEmpty(); line = in.readLine()) {
                headers.put(line.split(": ", 2)[0], line.split(": ", 2)[1]);
            }
            if (first == null) {
                return;
            }
            String target = first.split(" ")[1];
            String path = target.replaceFirst("\\?.*", "");
            StringBuilder body = new StringBuilder();
            while (body.length() < Integer.parseInt(headers.getOrDefault("Content-Length", "0"))) {
                body.append((char) in.read());
            }
            Reply reply = next(path);
            int status = reply.header().equals("ETag: " + headers.get("If-None-Match") + "\r\n") ? 304 : reply.status();
            requests.add(new Request(target, headers, body.toString(), time.millis(), status));
            gate.pass(path);
            OutputStream out = socket.getOutputStream();
            String framing = status == 304 ? "" : "Transfer-Encoding: chunked\r\n";
            out.write(("HTTP/1.1 " + status + " -\r\nConnection: close\r\n" + framing + reply.header() + "\r\n")
                    .getBytes(ISO_8859_1));
            if (status != 304) {
                play(reply, out);
            }
            if (reply.end() == End.STALL) {
                in.read();
            }
            while (reply.end() == End.OPEN && !server.isClosed()) {
                play(open(Objects.requireNonNullElse(later(path).poll(50, TimeUnit.MILLISECONDS), "")), out);
            }
        }
    }

    private static void play(Reply reply, OutputStream out) throws IOException {
        Random random = new Random(reply.body().length);
        for (int at = 0; at < reply.body().length; ) {
            int size = Math.min(1 + random.nextInt(random.nextBoolean() ? 7 : 1_500), reply.body().length - at);
            String bytes = new String(reply.body(), at, size, ISO_8859_1);
            out.write((Integer.toHexString(size) + "\r\n" + bytes + "\r\n").getBytes(ISO_8859_1));
            at += size;
        }
        if (reply.end() == End.WHOLE) {
            out.write("0\r\n\r\n".getBytes(ISO_8859_1));
        }
    }

    private interface Work {
        void run() throws IOException, InterruptedException;
    }

    private static void background(Work work) {
        Thread thread = new Thread(() -> {
            try {
                work.run();
            } catch (IOException | InterruptedException e) {
                // The client has hung up, or the test is over.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        server.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
