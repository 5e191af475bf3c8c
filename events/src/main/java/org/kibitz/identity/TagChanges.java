package org.kibitz.identity;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.identity.PlayerKey.Match;

/**
 * How the tags of two games differ. A value that either one lacks is no change.
 *
 * @param kept how many of the two players are the same people, with either colour
 * @param replaced how many are other people
 * @param swapped whether those who are kept have changed colours
 */
public record TagChanges(
        int kept,
        int replaced,
        boolean swapped,
        boolean teams,
        boolean event,
        boolean date,
        boolean round,
        boolean board,
        boolean time,
        boolean position) {

    public static TagChanges between(GameSummary known, GameSummary offered) {
        List<Match> straight =
                List.of(known.white().match(offered.white()), known.black().match(offered.black()));
        List<Match> crossed =
                List.of(known.white().match(offered.black()), known.black().match(offered.white()));
        boolean swapped = Collections.frequency(crossed, Match.SAME) > Collections.frequency(straight, Match.SAME);
        List<Match> players = swapped ? crossed : straight;
        return new TagChanges(
                Collections.frequency(players, Match.SAME),
                Collections.frequency(players, Match.REPLACED),
                swapped,
                differ(known.white().team(), offered.white().team())
                        && differ(known.white().team(), offered.black().team()),
                differ(known.event(), offered.event()),
                differ(known.date(), offered.date()),
                differ(known.round(), offered.round()),
                differ(known.board(), offered.board()),
                differ(known.time(), offered.time()) && tagOf(known.time()).equals(tagOf(offered.time())),
                !Objects.equals(known.position(), offered.position()));
    }

    /** Whether the event, date or round differs. */
    public boolean occasion() {
        return event || date || round;
    }

    /** Whether both the players and the occasion differ, as they do from one round to the next. */
    public boolean otherPairing() {
        return (round && (replaced > 0 || swapped)) || (replaced == 2 && occasion());
    }

    /** Whether anything differs that also would for a new game. One wrong name or board is a common slip. */
    public boolean suggestNewGame() {
        return occasion() || time || swapped || replaced == 2;
    }

    public int count() {
        return replaced
                + (int) Stream.of(swapped, teams, event, date, round, board, time, position)
                        .filter(changed -> changed)
                        .count();
    }

    private static boolean differ(@Nullable String one, @Nullable String other) {
        return one != null && other != null && !one.equals(other);
    }

    private static String tagOf(@Nullable String time) {
        return time == null ? "" : time.substring(0, time.indexOf('='));
    }
}
