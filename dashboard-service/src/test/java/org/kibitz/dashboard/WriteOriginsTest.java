package org.kibitz.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WriteOriginsTest {
    @ParameterizedTest
    @CsvSource({
        "http://127.0.0.1:8080, 127.0.0.1:8080, true, true",
        "http://localhost:8080, localhost:8080, true, true",
        "http://[::1]:8080, [::1]:8080, true, true",
        "https://listed.example, 127.0.0.1:8080, true, true",
        "http://hall.example:8080, hall.example:8080, false, true",
        "http://hall.example:8080, hall.example:8080, true, false",
        "https://other.example, 127.0.0.1:8080, true, false",
        "http://127.0.0.1:9000, 127.0.0.1:8080, true, false",
        "null, 127.0.0.1:8080, true, false"
    })
    void onlyOwnAndListedPagesMayWrite(String origin, String host, boolean overLoopback, boolean allowed) {
        assertThat(new WriteOrigins(Set.of("https://listed.example")).allows(origin, host, overLoopback))
                .isEqualTo(allowed);
    }
}
