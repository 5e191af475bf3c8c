package org.kibitz.messaging;

import java.nio.file.NoSuchFileException;
import java.security.cert.CertificateException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.SslAuthenticationException;
import org.apache.kafka.common.errors.TimeoutException;

/** The cluster cannot be used. The message is one line for the operator; it includes the cause, so none is attached. */
public final class ClusterException extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    public ClusterException(String message) {
        super(message);
    }

    /** Says what a Kafka client's failure means, and what to look at. */
    public static ClusterException of(String address, Throwable failure) {
        List<Throwable> chain = new ArrayList<>();
        for (Throwable each = failure; each != null; each = each.getCause()) {
            chain.add(each);
        }
        Throwable root = chain.get(chain.size() - 1);
        String detail = root instanceof NoSuchFileException missing
                ? missing.getFile() + ": no such file"
                : Objects.requireNonNullElse(root.getMessage(), root.toString()).replaceFirst("\\.$", "");
        return new ClusterException(explain("Kafka at " + address, chain, detail));
    }

    private static String explain(String kafka, List<Throwable> chain, String detail) {
        if (has(chain, SslAuthenticationException.class)) {
            return has(chain, CertificateException.class)
                    ? "The certificate of " + kafka + " is not trusted (" + detail
                            + "). Check ssl.truststore.location, and that the certificate names this host."
                    : "The TLS handshake with " + kafka + " failed (" + detail
                            + "). Check security.protocol and the ssl settings.";
        }
        if (has(chain, AuthenticationException.class)) {
            return kafka + " refused the login (" + detail + "). Check sasl.mechanism and sasl.jaas.config.";
        }
        if (has(chain, AuthorizationException.class)) {
            return kafka + " denied this user access (" + detail + "). Check its ACLs and kibitz.kafka.prefix.";
        }
        if (has(chain, TimeoutException.class)) {
            return "Cannot reach " + kafka + ". Check that it runs, and that security.protocol is its listener's.";
        }
        if (detail.contains("bootstrap")) {
            return "Cannot reach " + kafka + ": an address is HOST:PORT, with a known host.";
        }
        return "Cannot use " + kafka + ": " + detail + ".";
    }

    private static boolean has(List<Throwable> chain, Class<? extends Throwable> type) {
        return chain.stream().anyMatch(type::isInstance);
    }
}
