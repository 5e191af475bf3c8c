package org.kibitz.dashboard.players;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.kibitz.dashboard.archive.ArchiveWriter;
import org.kibitz.dashboard.archive.TestDatabase;
import org.kibitz.dashboard.rules.VisibilityRules;
import org.kibitz.events.Profile;
import org.kibitz.events.Ratings.Range;
import org.kibitz.events.Side;

class PlayerReaderTest {
    private static Profile profile(String id) {
        List<Profile.Entry> history = IntStream.rangeClosed(1, 3)
                .mapToObj(i -> new Profile.Entry(
                        "g" + i,
                        null,
                        Instant.EPOCH,
                        Side.WHITE,
                        null,
                        1500 + i,
                        1,
                        null,
                        null,
                        Range.around(1600 + i, 300),
                        new Profile.Classic(1500, 0.5, 25, 1700 + i),
                        null,
                        null,
                        null))
                .toList();
        return new Profile(
                id,
                3,
                null,
                null,
                3,
                List.of(new Profile.Pool(
                        Profile.Speed.BLITZ, Profile.Scale.LICHESS, 3, Range.around(1603, 300), 1503, 1703, history)));
    }

    @Test
    void aDelayedResultShowsInNoFigure() {
        Profile shown = new ProfileFilter(entry -> entry.gameId().equals("g2"), entry -> false).apply(profile("ann"));

        Profile.Pool pool = shown.speeds().get(0);
        assertThat(List.of(
                        shown.games(),
                        pool.estimate().elo(),
                        pool.listed(),
                        pool.classic(),
                        pool.history().size()))
                .containsExactly(1, 1601, 1501, 1701, 1);
    }

    @Test
    void aHiddenGameIsNotNamedAndAPlayerWithNoOtherIsUnknown() {
        Profile shown =
                new ProfileFilter(entry -> false, entry -> entry.gameId().equals("g2")).apply(profile("ann"));

        assertThat(shown.speeds().get(0).history())
                .extracting(Profile.Entry::gameId)
                .containsExactly("g1", "g3");
        assertThat(new ProfileFilter(entry -> false, entry -> true).apply(profile("ann")))
                .isNull();
    }

    @ParameterizedTest
    @EnumSource(TestDatabase.Engine.class)
    void onlyASitesNamesIgnoreCase(TestDatabase.Engine engine) throws Exception {
        try (TestDatabase database = new TestDatabase(engine)) {
            new ArchiveWriter(database.get(), new VisibilityRules())
                    .write(
                            List.of(
                                    profile("lichess:a"),
                                    profile("lichess:b"),
                                    profile("own/id 42"),
                                    new ArchiveWriter.ForgottenPlayer("lichess:b")),
                            Map.of());
            PlayerReader register = new PlayerReader(database.open());
            assertThat(register.profile("lichess:b")).isNull();
            assertThat(register.profile("lichess:A")).isEqualTo(profile("lichess:a"));
            assertThat(register.profile("own/id 42")).isNotNull();
            assertThat(register.profile("OWN/ID 42")).isNull();
        }
    }
}
