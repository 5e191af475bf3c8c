package org.kibitz.messaging.disk;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import org.apache.kafka.common.Endpoint;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclBindingFilter;
import org.apache.kafka.common.errors.KafkaStorageException;
import org.apache.kafka.common.errors.SecurityDisabledException;
import org.apache.kafka.common.protocol.ApiKeys;
import org.apache.kafka.common.resource.ResourceType;
import org.apache.kafka.server.authorizer.AclCreateResult;
import org.apache.kafka.server.authorizer.AclDeleteResult;
import org.apache.kafka.server.authorizer.Action;
import org.apache.kafka.server.authorizer.AuthorizableRequestContext;
import org.apache.kafka.server.authorizer.AuthorizationResult;
import org.apache.kafka.server.authorizer.Authorizer;
import org.apache.kafka.server.authorizer.AuthorizerServerInfo;
import org.jspecify.annotations.Nullable;

/**
 * A plug-in for a broker in this process, which holds other programs' producers back while the {@link DiskGuard}
 * refuses input. They get a storage error, which Kafka's clients retry. Everything else is allowed.
 */
public final class DiskAuthorizer implements Authorizer {
    /** Held, or it would lose its filter. */
    private static final Logger REQUEST_LOG = Logger.getLogger("kafka.server.KafkaApis");

    /** Static because the broker makes its own instances, before there is a guard. */
    private static volatile @Nullable DiskGuard guard;

    private static volatile String ownTopics = "";

    /** Applies the guard to the topic of updates and to topics that do not have Kibitz's prefix. */
    static void use(DiskGuard diskGuard, String prefix) {
        ownTopics = prefix + ".";
        guard = diskGuard;
        // The broker would log every retry with a stack trace.
        REQUEST_LOG.setFilter(entry -> !(entry.getThrown() instanceof Refusal));
    }

    private static final class Refusal extends KafkaStorageException {
        private static final long serialVersionUID = 1L;

        Refusal(String message) {
            super(message);
        }
    }

    @Override
    public List<AuthorizationResult> authorize(AuthorizableRequestContext request, List<Action> actions) {
        DiskGuard disk = guard;
        String refusal = disk == null || request.requestType() != ApiKeys.PRODUCE.id ? null : disk.refusal();
        if (refusal != null && actions.stream().anyMatch(DiskAuthorizer::isInput)) {
            throw new Refusal(refusal);
        }
        return Collections.nCopies(actions.size(), AuthorizationResult.ALLOWED);
    }

    private static boolean isInput(Action action) {
        String name = action.resourcePattern().name();
        return action.resourcePattern().resourceType() == ResourceType.TOPIC
                && (name.equals(ownTopics + "updates") || !name.startsWith(ownTopics));
    }

    @Override
    public Map<Endpoint, ? extends CompletionStage<Void>> start(AuthorizerServerInfo server) {
        return server.endpoints().stream()
                .collect(Collectors.toMap(endpoint -> endpoint, endpoint -> CompletableFuture.completedStage(null)));
    }

    @Override
    public List<CompletionStage<AclCreateResult>> createAcls(
            AuthorizableRequestContext request, List<AclBinding> acls) {
        throw new SecurityDisabledException("The embedded broker has no ACLs.");
    }

    @Override
    public List<CompletionStage<AclDeleteResult>> deleteAcls(
            AuthorizableRequestContext request, List<AclBindingFilter> filters) {
        throw new SecurityDisabledException("The embedded broker has no ACLs.");
    }

    @Override
    public Iterable<AclBinding> acls(AclBindingFilter filter) {
        return List.of();
    }

    @Override
    public void configure(Map<String, ?> settings) {}

    @Override
    public void close() {}
}
