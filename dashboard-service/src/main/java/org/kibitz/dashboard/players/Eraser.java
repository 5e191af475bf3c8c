package org.kibitz.dashboard.players;

import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.kibitz.dashboard.rules.Mark;
import org.kibitz.dashboard.rules.Rules;
import org.kibitz.events.Profile;

/** Finds the deleted players' profiles. The rating service knows of no deletion, and goes on publishing them. For one thread. */
public final class Eraser {
    private final Rules rules;
    private final Register register;
    private final Consumer<String> erase;
    private final Set<String> swept = new HashSet<>();

    /** @param erase is given a deleted player's id whenever the topic of players may hold their profile */
    public Eraser(Rules rules, Register register, Consumer<String> erase) {
        this.rules = rules;
        this.register = register;
        this.erase = erase;
    }

    /** For a profile that has just been published. */
    public void check(Profile profile) {
        if (rules.conceals(Register.playerOf(profile), true)) {
            erase.accept(profile.id());
        }
    }

    /** Obeys the deletions that are new since the last call. The register must have caught up with its topic. */
    public void sweep() {
        // The ids as ordered too, since the topic may hold a profile that the register has yet to read.
        Set<String> ids = new TreeSet<>(rules.list(Mark.Effect.DELETED, Mark.Subject.PLAYERS));
        ids.removeAll(swept);
        if (!swept.addAll(ids)) {
            return;
        }
        register.forEachPlayer(player -> {
            if (player.id() != null && rules.conceals(player, true)) {
                ids.add(player.id());
            }
        });
        ids.forEach(erase);
    }
}
