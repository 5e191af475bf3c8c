package org.kibitz.dashboard.players;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.kibitz.dashboard.rules.VisibilityRules;
import org.kibitz.dashboard.view.PlayerGame;
import org.kibitz.events.Player;
import org.kibitz.events.Profile;
import org.kibitz.events.Terminations;

/**
 * Whether a caller may have a player's clock plan. The timing service makes it from all the player's finished games and
 * knows no rules, so it is given whole or not at all. A game that is concealed only for the opponent's sake is no bar,
 * since a plan has nothing of the opponent.
 *
 * @param early whether a game's result is still within its enforced delay
 */
public record PlanVisibility(
        VisibilityRules rules, PlayerReader register, boolean operator, Predicate<Profile.Entry> early) {
    /**
     * @param asked an id or a name, in any case
     * @param held their games that are still kept; profiles stand in for the others
     */
    public boolean allows(String asked, List<PlayerGame> held) {
        List<Player> players = Stream.concat(
                        Stream.of(new Player(asked, asked, null, null)),
                        held.stream()
                                .flatMap(each -> Stream.of(
                                        each.game().white(), each.game().black()))
                                .filter(Objects::nonNull)
                                .filter(each ->
                                        asked.equalsIgnoreCase(each.id()) || asked.equalsIgnoreCase(each.name())))
                .toList();
        List<Profile> profiles = players.stream()
                .flatMap(player -> Stream.ofNullable(player.id()))
                .distinct()
                .flatMap(id -> Stream.ofNullable(register.profile(id)))
                .toList();
        List<Profile.Entry> past = profiles.stream()
                .flatMap(profile -> profile.speeds().stream())
                .flatMap(pool -> pool.history().stream())
                .toList();
        boolean barred = Stream.concat(players.stream(), profiles.stream().map(PlayerReader::playerOf))
                        .anyMatch(player -> rules.conceals(player, operator))
                || held.stream().anyMatch(this::bars)
                || past.stream().anyMatch(this::bars);
        // Timing remembers more games than the dashboard, so a player who is not known here may be a hidden one.
        return !barred && (held.stream().anyMatch(this::shows) || past.stream().anyMatch(entry -> shows(entry, held)));
    }

    /** A delayed game bars from its start, or the refusal would tell when it ended. */
    private boolean bars(PlayerGame each) {
        return each.erased() || rules.concealsGame(each.game().gameId(), operator) || (!operator && each.delayed());
    }

    private boolean bars(Profile.Entry entry) {
        return rules.concealsGame(entry.gameId(), operator) || (!operator && early.test(entry));
    }

    private boolean shows(PlayerGame each) {
        return Terminations.playedOut(each.game().result(), each.game().termination())
                && !rules.conceals(each.game(), operator);
    }

    private boolean shows(Profile.Entry entry, List<PlayerGame> held) {
        return (entry.opponent() == null || !rules.conceals(entry.opponent(), operator))
                && held.stream().noneMatch(each -> each.game().gameId().equals(entry.gameId()));
    }
}
