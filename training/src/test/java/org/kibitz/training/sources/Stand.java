package org.kibitz.training.sources;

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
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.kibitz.ingest.Timeline;

/** A server on loopback that stands in for a site. It answers from a script, in chunks of odd sizes. */
final class Stand implements AutoCloseable {
    enum End {
        WHOLE,
        /** The connection drops with the answer unfinished. */
        CUT,
        /** The connection stays open, and nothing more comes. */
        STALL
    }

    record Reply(int status, String header, byte[] body, End end) {}

    record Request(String target, Map<String, String> headers, long at, int status) {}

    final List<Request> requests = new CopyOnWriteArrayList<>();

    private final Map<String, List<Reply>> scripts = new HashMap<>();
    private final ServerSocket server = new ServerSocket(0, 50, InetAddress.getByName("127.0.0.1"));
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final Timeline time;

    Stand(Timeline time) throws IOException {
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

    private void serve(Socket socket) throws IOException {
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
            Reply reply = next(target.replaceFirst("\\?.*", ""));
            int status = reply.header().equals("ETag: " + headers.get("If-None-Match") + "\r\n") ? 304 : reply.status();
            requests.add(new Request(target, headers, time.millis(), status));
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
        void run() throws IOException;
    }

    private static void background(Work work) {
        Thread thread = new Thread(() -> {
            try {
                work.run();
            } catch (IOException e) {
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
