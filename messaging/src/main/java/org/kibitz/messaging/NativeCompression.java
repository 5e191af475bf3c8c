package org.kibitz.messaging;

import net.jpountz.util.Native;

/** LZ4 uses its native library only if the system's class loader has it or it is loaded already, and Quarkus has its own loader. */
public final class NativeCompression {
    private static final System.Logger LOG = System.getLogger(NativeCompression.class.getName());

    private NativeCompression() {}

    /** Call it before any client or broker is made. */
    public static void load() {
        try {
            Native.load();
        } catch (LinkageError | UnsupportedOperationException e) {
            LOG.log(System.Logger.Level.DEBUG, "LZ4 runs in Java, which is slower: " + e);
        }
    }
}
