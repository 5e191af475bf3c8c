package org.kibitz.messaging;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.processor.StateStoreContext;
import org.apache.kafka.streams.processor.TaskId;
import org.apache.kafka.streams.processor.api.ProcessingContext;
import org.apache.kafka.streams.state.KeyValueBytesStoreSupplier;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.state.StoreBuilder;
import org.apache.kafka.streams.state.Stores;
import org.jspecify.annotations.Nullable;

/**
 * Runs a task's callback before the task commits. Kafka Streams has no listener for that, but it flushes every store's
 * cache before a commit. So a task puts a marker into a cached in-memory store, and the callback runs when the marker is
 * flushed. If the callback throws, nothing is committed.
 */
final class CommitHooks implements KeyValueBytesStoreSupplier {
    private final String name;
    private final Map<TaskId, Hook> hooks = new ConcurrentHashMap<>();

    /** One task's callback. For the task's thread. */
    final class Hook {
        private final ProcessingContext task;
        private final Runnable callback;
        private boolean requested;

        Hook(ProcessingContext task, Runnable callback) {
            this.task = task;
            this.callback = callback;
            hooks.put(task.taskId(), this);
        }

        /** Has the callback run once, at any time from now until the next commit. */
        void request() {
            if (!requested) {
                requested = true;
                task.<KeyValueStore<String, String>>getStateStore(name).put("marker", "");
            }
        }

        void close() {
            hooks.remove(task.taskId(), this);
        }
    }

    CommitHooks(String name) {
        this.name = name;
    }

    StoreBuilder<KeyValueStore<String, String>> storeBuilder() {
        return Stores.keyValueStoreBuilder(this, Serdes.String(), Serdes.String())
                .withCachingEnabled()
                .withLoggingDisabled();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String metricsScope() {
        return "commit-hook";
    }

    @Override
    @SuppressWarnings("unchecked") // A proxy has no type arguments.
    public KeyValueStore<Bytes, byte[]> get() {
        return (KeyValueStore<Bytes, byte[]>) Proxy.newProxyInstance(
                KeyValueStore.class.getClassLoader(), new Class<?>[] {KeyValueStore.class}, new MarkerStore());
    }

    /** An in-memory store that runs its task's callback at each put. */
    private final class MarkerStore implements InvocationHandler {
        private final KeyValueStore<Bytes, byte[]> store =
                Stores.inMemoryKeyValueStore(name).get();
        private @Nullable TaskId taskId;

        @Override
        public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
            if (method.getName().equals("init")) {
                taskId = ((StateStoreContext) arguments[0]).taskId();
            }
            Hook hook = method.getName().equals("put") ? hooks.get(taskId) : null;
            if (hook != null) {
                hook.requested = false;
                hook.callback.run();
            }
            try {
                return method.invoke(store, arguments);
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        }
    }
}
