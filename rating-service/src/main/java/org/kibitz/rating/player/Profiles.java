package org.kibitz.rating.player;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Player;
import org.kibitz.events.Profile;
import org.kibitz.events.Ratings;
import org.kibitz.rating.form.FormModel;

/** Makes a player's profile from their games. */
record Profiles(Function<Profile.Scale, Pooling> pooling, FormModel.Tournament tournament) {
    static final int HISTORY = 100;

    /** @param games oldest first */
    Profile of(String playerId, long version, List<PlayedGame> games) {
        List<Profile.Pool> pools = new ArrayList<>();
        for (Profile.Scale scale : Profile.Scale.values()) {
            for (Profile.Speed speed : Profile.Speed.values()) {
                List<PlayedGame> alike = games.stream()
                        .filter(game ->
                                game.known().scale() == scale && game.known().speed() == speed)
                        .toList();
                if (!alike.isEmpty()) {
                    pools.add(pool(speed, scale, alike));
                }
            }
        }
        pools.sort(Comparator.comparingInt(Profile.Pool::games).reversed());
        return new Profile(
                playerId, version, newest(games, Player::name), newest(games, Player::title), games.size(), pools);
    }

    private Profile.Pool pool(Profile.Speed speed, Profile.Scale scale, List<PlayedGame> games) {
        List<Profile.Entry> history = new ArrayList<>();
        EventForms forms = new EventForms(tournament);
        Pooling.Sum sum = new Pooling.Sum();
        Ratings.Range pooled = null;
        double classic = games.stream()
                .map(game -> game.known().player().rating())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(ClassicElo.START);
        int updates = 0;
        for (PlayedGame game : games) {
            PlayedGame.Facts facts = game.known();
            if (facts.estimate() != null) {
                sum.add(facts.estimate());
                pooled = pooling.apply(scale).of(sum);
            }
            Profile.Classic update = null;
            if (facts.opponent() != null && facts.opponent().rating() != null) {
                update = ClassicElo.update(classic, updates++, facts.opponent().rating(), facts.score());
                classic = update.after();
            }
            history.add(new Profile.Entry(
                    game.gameId(),
                    facts.date(),
                    facts.finishedAt(),
                    facts.color(),
                    facts.opponent(),
                    facts.player().rating(),
                    facts.score(),
                    facts.accuracy(),
                    facts.estimate(),
                    pooled,
                    update,
                    facts.event(),
                    facts.form(),
                    forms.after(facts)));
        }
        return new Profile.Pool(
                speed,
                scale,
                games.size(),
                pooled,
                newest(games, Player::rating),
                updates == 0 ? null : Integer.valueOf((int) Math.round(classic)),
                history.subList(Math.max(0, history.size() - HISTORY), history.size()));
    }

    private static <T> @Nullable T newest(List<PlayedGame> games, Function<Player, @Nullable T> part) {
        for (int i = games.size() - 1; i >= 0; i--) {
            T value = part.apply(games.get(i).known().player());
            if (value != null) {
                return value;
            }
        }
        return null;
    }
}
