package org.kibitz.engine;

import java.util.concurrent.ThreadFactory;

/** Threads that wait for engines, and so must not keep the JVM alive. */
public final class DaemonThreads {
    private DaemonThreads() {}

    public static ThreadFactory named(String name) {
        return task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
