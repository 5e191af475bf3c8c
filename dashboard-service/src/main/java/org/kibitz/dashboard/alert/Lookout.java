package org.kibitz.dashboard.alert;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.TimeTrouble;
import org.kibitz.dashboard.alert.Watch.Flag;
import org.kibitz.dashboard.alert.Watch.Step;
import org.kibitz.dashboard.alert.Watch.Verdict;
import org.kibitz.events.Alert;
import org.kibitz.events.Deep;
import org.kibitz.events.DeepEval;
import org.kibitz.events.Eval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.GameTags;
import org.kibitz.events.Header;
import org.kibitz.events.Player;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Rewind;
import org.kibitz.events.Side;
import org.kibitz.events.Start;
import org.kibitz.events.Stuck;
import org.kibitz.events.Topic;
import org.kibitz.stage.Outbox;
import org.kibitz.stage.Store;

/** Raises and withdraws one live game's alerts. An instance serves one call of the stage. */
public final class Lookout {
    private static final int STEPS_KEPT = 24;
    private static final int MOST_EARLY = 64;
    private static final int MOST_FLAGS = 200;
    private static final int LONGEST_NAME = 80;
    private static final int SWING_PLIES = 6;
    private static final double SWING = 25;
    private static final double BLUNDER_LOSS = 15;
    private static final long LONG_THINK_MS = 15_000;
    private static final double LONG_THINK_PERCENTILE = 98;
    private static final double RECOVERED_ROOM = 2;

    private final String gameId;
    private final Outbox out;
    private final List<Step> steps;
    private final List<Verdict> early;
    private final List<Flag> raised;
    private long seq;
    private @Nullable String source;
    private String white;
    private String black;

    private Lookout(String gameId, Watch watch, Outbox out) {
        this.gameId = gameId;
        this.out = out;
        steps = new ArrayList<>(watch.steps());
        early = new ArrayList<>(watch.early());
        raised = new ArrayList<>(watch.raised());
        seq = watch.seq();
        source = watch.source();
        white = watch.white();
        black = watch.black();
    }

    public static void run(String gameId, Store store, Outbox out, Consumer<Lookout> work) {
        String key = gameId + "#alerts";
        Lookout lookout = new Lookout(gameId, requireNonNullElse(store.get(key, Watch.class), Watch.NEW), out);
        work.accept(lookout);
        store.put(key, lookout.watch());
    }

    /** Takes the joined events, each once and in order. */
    public void see(GameEvent event) {
        seq = event.seq();
        if (event instanceof Start start) {
            withdrawIf(alert -> true, event.receivedAt());
            raised.clear();
            steps.clear();
            source = start.source();
            name(start.tags());
        } else if (event instanceof Header header) {
            name(header.tags());
            stuck(header);
        } else if (event instanceof Rewind rewind) {
            rewind(rewind);
        } else if (event instanceof PlyRecord move) {
            move(move);
        }
        early.stream().filter(verdict -> verdict.seq() == seq).forEach(verdict -> judge(verdict, event.receivedAt()));
        early.removeIf(verdict -> verdict.seq() <= seq);
    }

    public void confirm(DeepEval result) {
        Deep deep = result.deep();
        if (deep.loss() == null) {
            return;
        }
        Verdict verdict =
                new Verdict(result.seq(), deep.nodes(), deep.judgement() == Eval.Judgement.BLUNDER, deep.loss());
        if (result.seq() <= seq) {
            judge(verdict, result.receivedAt());
        } else if (early.size() < MOST_EARLY) {
            early.add(verdict);
        }
    }

    private void rewind(Rewind rewind) {
        // A header says when a game is no longer stuck.
        Predicate<Alert> voided =
                alert -> !alert.type().equals(Alert.STUCK) && requireNonNull(alert.ply()) > rewind.ply();
        withdrawIf(voided, rewind.receivedAt());
        raised.removeIf(flag -> voided.test(flag.alert()));
        steps.removeIf(step -> step.ply() > rewind.ply());
    }

    private void stuck(Header header) {
        Stuck stuck = header.stuck();
        String text = stuck == null
                ? ""
                : white + " against " + black + " is stuck at ply " + stuck.ply() + ": " + stuck.cause();
        Predicate<Alert> isStuck = alert -> alert.type().equals(Alert.STUCK);
        boolean same = stuck != null
                && raised.stream()
                        .map(Flag::alert)
                        .filter(isStuck)
                        .anyMatch(alert -> alert.text().endsWith(stuck.ply() + ": " + stuck.cause()));
        if (!same) {
            withdrawIf(isStuck, header.receivedAt());
            raised.removeIf(flag -> isStuck.test(flag.alert()));
            if (stuck != null) {
                raise(Alert.STUCK, seq, stuck.ply(), text, header.receivedAt());
            }
        }
    }

    private void move(PlyRecord move) {
        if (move.resultSignal()) {
            return;
        }
        Step before = steps.isEmpty() ? null : steps.get(steps.size() - 1);
        Eval eval = move.eval();
        Eval.Judgement judgement = eval == null ? null : eval.judgement();
        Step step = new Step(
                move.seq(),
                move.ply(),
                move.color(),
                numbered(move),
                eval == null ? null : eval.winPercent(),
                judgement == Eval.Judgement.BLUNDER || judgement == Eval.Judgement.MISTAKE,
                (before != null && before.engine()) || (eval != null && eval.tier() == Eval.Tier.QUICK),
                timeTrouble(move, before == null ? List.of() : before.troubled()),
                -1);
        steps.add(step);
        steps.removeIf(old -> !old.suspect() && old.ply() <= move.ply() - STEPS_KEPT);
        if (eval != null && judgement == Eval.Judgement.BLUNDER && (eval.tier() == Eval.Tier.EXACT || !step.engine())) {
            blunder(step, requireNonNullElse(eval.loss(), BLUNDER_LOSS), move.receivedAt());
        }
        swing(step, move.receivedAt());
        longThink(step, move);
    }

    private void judge(Verdict verdict, Instant at) {
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            if (step.seq() != verdict.seq() || step.nodes() >= verdict.nodes()) {
                continue;
            }
            steps.set(i, step.searched(verdict.nodes()));
            if (verdict.blunder()) {
                blunder(step, verdict.loss(), at);
            } else {
                withdrawIf(alert -> alert.id().equals(id(Alert.BLUNDER, step.seq())), at);
            }
        }
    }

    private void blunder(Step step, double loss, Instant at) {
        String text = name(step.side()) + " blundered with " + step.move() + ", which gives away " + Math.round(loss)
                + " points of win percent";
        raise(Alert.BLUNDER, step.seq(), step.ply(), text, at);
    }

    /** Goes back no further than the last swing, or a jump so large that it is a blunder or the engine's mistake. */
    private void swing(Step step, Instant at) {
        int earliest = step.ply() - SWING_PLIES;
        for (Flag flag : raised) {
            if (flag.alert().type().equals(Alert.SWING)) {
                earliest = Math.max(earliest, requireNonNull(flag.alert().ply()));
            }
        }
        Double now = step.winPercent();
        Double later = now;
        for (int i = steps.size() - 2; i >= 0 && steps.get(i).ply() >= earliest; i--) {
            Double then = steps.get(i).winPercent();
            if (now == null || later == null || then == null || Math.abs(later - then) >= BLUNDER_LOSS) {
                return;
            }
            if (Math.abs(now - then) >= SWING) {
                String text = "The game has swung towards " + (now > then ? white : black) + " by "
                        + Math.round(Math.abs(now - then)) + " points of win percent since "
                        + steps.get(i).move();
                raise(Alert.SWING, step.seq(), step.ply(), text, at);
                return;
            }
            later = then;
        }
    }

    private void longThink(Step step, PlyRecord move) {
        Long spent = move.spentMs();
        Double percentile = move.timing() == null ? null : move.timing().percentile();
        if (spent != null && percentile != null && spent >= LONG_THINK_MS && percentile >= LONG_THINK_PERCENTILE) {
            String text = name(step.side()) + " thought for " + spoken(spent) + " over " + step.move();
            raise(Alert.LONG_THINK, step.seq(), step.ply(), text, move.receivedAt());
        }
    }

    /** Only the mover's clock has a new reading. */
    private List<Side> timeTrouble(PlyRecord move, List<Side> before) {
        List<Side> troubled = new ArrayList<>(before);
        Side side = move.color();
        double room = TimeTrouble.room(move.clocks(), side);
        if (room >= RECOVERED_ROOM) {
            troubled.remove(side);
        } else if (room < 1 && !troubled.contains(side)) {
            troubled.add(side);
            long left = requireNonNull(requireNonNull(move.clocks()).leftMs(side));
            String text = name(side) + " has " + spoken(left) + " left after " + numbered(move);
            raise(Alert.TIME_TROUBLE, move.seq(), move.ply(), text, move.receivedAt());
        }
        return troubled;
    }

    private void raise(String type, long causeSeq, int ply, String text, Instant at) {
        Alert alert = new Alert(id(type, causeSeq), type, false, gameId, ply, source, text, at);
        boolean room = raised.size() < MOST_FLAGS || type.equals(Alert.STUCK);
        if (room && raised.stream().noneMatch(flag -> flag.alert().id().equals(alert.id()))) {
            raised.add(new Flag(alert, true));
            out.publish(Topic.ALERTS, alert);
        }
    }

    private void withdrawIf(Predicate<Alert> voided, Instant at) {
        for (int i = 0; i < raised.size(); i++) {
            Flag flag = raised.get(i);
            if (flag.stands() && voided.test(flag.alert())) {
                raised.set(i, new Flag(flag.alert(), false));
                out.publish(Topic.ALERTS, flag.alert().withdraw(at));
            }
        }
    }

    private String id(String type, long causeSeq) {
        return type + ":" + gameId + ":" + causeSeq;
    }

    private void name(GameTags tags) {
        white = name(tags.white(), "White");
        black = name(tags.black(), "Black");
    }

    private String name(Side side) {
        return side == Side.WHITE ? white : black;
    }

    private Watch watch() {
        return new Watch(seq, source, white, black, steps, early, raised);
    }

    private static String name(@Nullable Player player, String otherwise) {
        String name = player == null ? null : player.name();
        if (name == null || name.isBlank()) {
            return otherwise;
        }
        int[] letters = name.replaceAll("[\\p{Cc}\\p{Z}]+", " ")
                .codePoints()
                .limit(LONGEST_NAME)
                .toArray();
        return new String(letters, 0, letters.length);
    }

    private static String numbered(PlyRecord move) {
        String number = move.fenBefore().substring(move.fenBefore().lastIndexOf(' ') + 1);
        return number + (move.color() == Side.WHITE ? ". " : "... ") + move.san();
    }

    private static String spoken(long ms) {
        long seconds = ms / 1000;
        return seconds < 60 ? seconds + " s" : seconds / 60 + " min " + seconds % 60 + " s";
    }
}
