package org.kibitz.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccessRulesTest {
    private static final String OPERATOR = "operator-0123456789";
    private static final String READER = "reader-0123456789ab";

    @ParameterizedTest
    @CsvSource({
        "http://127.0.0.1:8080, 127.0.0.1:8080, true, WRITE",
        "http://localhost:8080, localhost:8080, true, WRITE",
        "http://[::1]:8080, [::1]:8080, true, WRITE",
        "https://writer.example, 127.0.0.1:8080, true, WRITE",
        "https://reader.example, 127.0.0.1:8080, true, READ",
        "https://hall.example, hall.example, false, WRITE",
        "http://hall.example:8080, hall.example:8080, true, NONE",
        "https://other.example, 127.0.0.1:8080, true, NONE",
        "http://127.0.0.1:9000, 127.0.0.1:8080, true, NONE",
        "null, 127.0.0.1:8080, true, NONE"
    })
    void onlyOwnAndListedPagesHaveAccess(String origin, String host, boolean overLoopback, AccessLevel level) {
        AllowedOrigins origins = new AllowedOrigins(Set.of("https://reader.example"), Set.of("https://writer.example"));
        assertThat(origins.level(origin, host, overLoopback)).isEqualTo(level);
    }

    @Test
    void onlyTheTokenMakesAnOperatorAndAReadTokenBindsLoopbackToo() {
        Tokens open = new Tokens(OPERATOR, null);
        assertThat(open.level(null, true)).isEqualTo(AccessLevel.WRITE);
        assertThat(open.level(null, false)).isEqualTo(AccessLevel.READ);
        assertThat(open.level(OPERATOR, false)).isEqualTo(AccessLevel.OPERATOR);
        Tokens closed = new Tokens(OPERATOR, READER);
        assertThat(closed.level(null, true)).isEqualTo(AccessLevel.NONE);
        assertThat(closed.level(READER, true)).isEqualTo(AccessLevel.READ);
    }

    @Test
    void aWeakTokenIsRefusedAndNotQuoted() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Tokens("secret", null))
                .withMessageNotContaining("secret");
        assertThatIllegalArgumentException().isThrownBy(() -> new Tokens(OPERATOR, OPERATOR));
    }
}
