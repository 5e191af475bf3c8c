package org.kibitz.training.network;

import ai.djl.Device;
import ai.djl.engine.Engine;
import ai.djl.ndarray.NDManager;
import ai.djl.pytorch.jni.JniUtils;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.kibitz.models.ModelException;

/** The one way into DJL. It keeps DJL offline, quiet and on one thread. */
public final class Djl {
    /** Held because the logging system forgets the level of a logger that nobody refers to. */
    private static final Logger LOG = Logger.getLogger("ai.djl");

    /** It warns where a machine has the CUDA toolkit and no GPU, which Kibitz never uses. */
    private static final Logger GPU_LOG = Logger.getLogger("ai.djl.util.cuda");

    static {
        // Without these, DJL asks a cloud metadata address about the machine and sends telemetry as its engine starts.
        System.setProperty("ai.djl.offline", "true");
        System.setProperty("OPT_OUT_TRACKING", "true");
        System.setProperty("ai.djl.pytorch.num_threads", "1");
        System.setProperty("ai.djl.pytorch.num_interop_threads", "1");
        System.getProperties().putIfAbsent("slf4j.internal.verbosity", "ERROR");
        LOG.setLevel(Level.WARNING);
        GPU_LOG.setLevel(Level.SEVERE);
    }

    private Djl() {}

    /**
     * Starts PyTorch if need be. The caller closes the manager, which frees its arrays.
     *
     * @throws ModelException if PyTorch cannot run on this machine
     */
    public static NDManager newManager() {
        Thread thread = Thread.currentThread();
        ClassLoader callers = thread.getContextClassLoader();
        // DJL looks for its engine through the thread's class loader, which on a pool thread may not see our jars.
        thread.setContextClassLoader(Djl.class.getClassLoader());
        try {
            return Engine.getEngine("PyTorch").newBaseManager(Device.cpu());
        } catch (RuntimeException | LinkageError e) {
            throw new ModelException(
                    "PyTorch cannot start on " + System.getProperty("os.name") + " " + System.getProperty("os.arch")
                            + ": " + rootCause(e)
                            + ". It needs Linux or an Arm Mac, and 500 MB in ~/.djl.ai or DJL_CACHE_DIR.",
                    e);
        } finally {
            thread.setContextClassLoader(callers);
        }
    }

    /** PyTorch applies its thread limit to a calling thread only once that thread has asked for the limit. */
    public static void limitThisThread() {
        JniUtils.getNumThreads();
    }

    private static Throwable rootCause(Throwable error) {
        return error.getCause() == null ? error : rootCause(error.getCause());
    }
}
