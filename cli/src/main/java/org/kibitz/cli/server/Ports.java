package org.kibitz.cli.server;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.UnknownHostException;

/** TCP ports, checked before anything slow is started on them. */
public final class Ports {
    public static final String LOOPBACK = "127.0.0.1";
    private static final int HIGHEST = 65_535;

    private Ports() {}

    public static int free() throws IOException {
        return requireFree(LOOPBACK, 0, "");
    }

    /**
     * The port if it is free, or any free one for 0.
     *
     * @param option the option with which the user can choose another
     */
    static int requireFree(String host, int port, String option) throws IOException {
        if (port < 0 || port > HIGHEST) {
            throw new IllegalArgumentException(option + " must be from 0 to " + HIGHEST + ", not " + port + ".");
        }
        try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getByName(host))) {
            return socket.getLocalPort();
        } catch (UnknownHostException e) {
            throw new IOException("The host " + host + " is unknown. Check --host.", e);
        } catch (BindException e) {
            String cause = String.valueOf(e.getMessage());
            throw new IOException(
                    cause.contains("in use")
                            ? "Port " + port + " is in use. Choose another with " + option + "."
                            : "Cannot listen on " + host + ":" + port + " (" + cause + "). Check --host and " + option
                                    + ".",
                    e);
        }
    }
}
