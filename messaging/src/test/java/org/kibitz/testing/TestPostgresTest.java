package org.kibitz.testing;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("long")
class TestPostgresTest {
    @Test
    void eachUseHasADatabaseOfItsOwnUntilItIsClosed() throws Exception {
        TestPostgres first = TestPostgres.create();
        try (first;
                TestPostgres second = TestPostgres.create();
                Connection one = first.connect();
                Connection other = second.connect()) {
            one.createStatement().execute("CREATE TABLE games (id text)");

            assertThatThrownBy(() -> other.createStatement().execute("SELECT * FROM games"))
                    .hasMessageContaining("does not exist");
        }
        assertThatThrownBy(first::connect).hasMessageContaining("does not exist");
    }
}
