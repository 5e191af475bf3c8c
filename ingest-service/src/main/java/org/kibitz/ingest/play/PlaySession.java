package org.kibitz.ingest.play;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Move;
import org.kibitz.chess.MoveException;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;
import org.kibitz.chess.Uci;
import org.kibitz.events.GameTags;
import org.kibitz.events.Player;
import org.kibitz.events.Ratings;
import org.kibitz.events.Side;
import org.kibitz.events.Update;
import org.kibitz.events.UpdateMove;
import org.kibitz.http.Problem;

/** One person's game against the computer, and the rules that end it. Its {@link PlaySessions} guards it. */
final class PlaySession {
    static final String SOURCE = "play";
    static final long CLOCK_MS = 600_000;
    static final int MAX_MOVES = 51;
    static final int DECISIVE = 500;

    /** No lead ends the game before the person has made this many moves, so that everyone gets a rating. */
    static final int ENOUGH_MOVES = 15;

    private static final Player PERSON = new Player(null, "Guest", null, null);
    private static final Player COMPUTER = new Player(null, "Kibitz computer", null, "BOT");

    private final String gameId;
    private final Side person;
    private final String date;
    private final List<MatchView.Ply> moves = new ArrayList<>();
    private final List<Long> positions = new ArrayList<>();
    private final long[] clocks = {CLOCK_MS, CLOCK_MS};
    private Position position = Position.initial();

    /** Null until the person has been shown the computer's move, so that a lost connection costs them no time. */
    private @Nullable Instant turnStarted;

    private Instant changed;
    private int scoreBeforePerson;
    private @Nullable Ending ending;
    private @Nullable Side winner;

    /** Whether a thread is working out the computer's move. */
    boolean thinking;

    /** @param earlier the moves of a game that is taken up again */
    PlaySession(String gameId, Side person, List<MatchView.Ply> earlier, Instant now) {
        this.gameId = gameId;
        this.person = person;
        this.changed = now;
        this.date = DateTimeFormatter.ofPattern("uuuu.MM.dd", Locale.ROOT).format(now.atOffset(ZoneOffset.UTC));
        positions.add(position.hash());
        for (MatchView.Ply ply : earlier) {
            if (ply == null || over() || ply.clockMs() < 0 || ply.clockMs() > clocks[turn().ordinal()]) {
                throw Problem.badRequest("ply " + (moves.size() + 1)
                        + " is empty, follows the game's end, or has a clock that gains time");
            }
            add(parse(ply.uci()), clocks[turn().ordinal()] - ply.clockMs(), now);
        }
    }

    boolean over() {
        return ending != null;
    }

    boolean computersTurn() {
        return !over() && turn() != person;
    }

    /** How many moves the person has made. */
    int ownMoves() {
        return (moves.size() + 1 - person.ordinal()) / 2;
    }

    /** Whether the person has moved. */
    boolean begun() {
        return moves.size() > person.ordinal();
    }

    Position position() {
        return position;
    }

    Instant changed() {
        return changed;
    }

    /**
     * The person's move. Sending it again changes nothing, so a page may retry.
     *
     * @param spentMs as the page measured it, which leaves out the network; it cannot be more than the server saw
     * @return whether the game changed
     */
    boolean play(int ply, @Nullable String uci, @Nullable Long spentMs, Instant now) {
        if (ply >= 1 && ply <= moves.size() && moves.get(ply - 1).uci().equals(uci)) {
            return false;
        }
        if (over() || turn() != person || ply != moves.size() + 1) {
            throw Problem.of(409, over() ? "the game is over" : "ply " + ply + " is not yours to play now");
        }
        if (spentMs != null && spentMs < 0) {
            throw Problem.badRequest("spentMs cannot be negative");
        }
        add(parse(uci), Math.min(elapsed(now), requireNonNullElse(spentMs, Long.MAX_VALUE)), now);
        return true;
    }

    void answer(ComputerPlayer.Reply reply, Instant now) {
        boolean personStaysAhead = reply.before() < -DECISIVE && scoreBeforePerson < -DECISIVE;
        scoreBeforePerson = reply.after();
        add(reply.move(), elapsed(now), now);
        if (!over() && ownMoves() >= ENOUGH_MOVES && (personStaysAhead || reply.before() > DECISIVE)) {
            end(Ending.ADVANTAGE, personStaysAhead ? person : person.opposite(), now);
        }
    }

    boolean resign(Instant now) {
        if (!begun()) {
            throw Problem.of(409, "make a move before you resign");
        }
        boolean open = !over();
        if (open) {
            end(Ending.RESIGNATION, person.opposite(), now);
        }
        return open;
    }

    /** Ends the game if the running clock ran out more than {@code grace} ago, and says whether it did. */
    boolean flag(Instant now, Duration grace) {
        long waited = turnStarted == null && !grace.isZero()
                ? Duration.between(changed, now).toMillis()
                : elapsed(now);
        boolean fallen = !over() && begun() && waited >= clocks[turn().ordinal()] + grace.toMillis();
        if (fallen) {
            loseOnTime(now);
        }
        return fallen;
    }

    MatchView view(Instant now) {
        if (turnStarted == null) {
            turnStarted = now;
        }
        List<String> legal = over() || turn() != person
                ? List.of()
                : position.legalMoves().stream()
                        .map(move -> Uci.write(position, move))
                        .toList();
        return new MatchView(
                gameId,
                person,
                Fen.write(position),
                List.copyOf(moves),
                legal,
                position.isCheck(),
                clocks[0],
                clocks[1],
                over() || moves.size() < 2 ? null : Long.valueOf(elapsed(now)),
                result(),
                ending);
    }

    Update update(Instant now) {
        boolean white = person == Side.WHITE;
        GameTags tags = new GameTags(
                white ? PERSON : COMPUTER,
                white ? COMPUTER : PERSON,
                "Play for a rating",
                Ratings.AGAINST_COMPUTER,
                date,
                null,
                null,
                CLOCK_MS / 1000 + "+0",
                null,
                "standard",
                null,
                null);
        List<UpdateMove> line = moves.stream()
                .map(move -> new UpdateMove(move.uci(), null, move.clockMs(), null, null))
                .toList();
        return new Update(
                SOURCE, gameId, 0, line, null, true, tags, result(), ending == null ? null : ending.termination(), now);
    }

    /** Each side's first move is free, as on Lichess. */
    private long elapsed(Instant now) {
        return turnStarted == null || moves.size() < 2
                ? 0
                : Math.max(0, Duration.between(turnStarted, now).toMillis());
    }

    private void add(Move move, long spentMs, Instant now) {
        Side mover = turn();
        if (spentMs >= clocks[mover.ordinal()]) {
            loseOnTime(now);
            return;
        }
        clocks[mover.ordinal()] -= spentMs;
        moves.add(new MatchView.Ply(Uci.write(position, move), San.write(position, move), clocks[mover.ordinal()]));
        position = position.play(move);
        positions.add(position.hash());
        turnStarted = mover == person ? now : null;
        changed = now;
        if (position.isCheckmate()) {
            end(Ending.CHECKMATE, mover, now);
        } else if (position.isStalemate() || position.isInsufficientMaterial()) {
            end(position.isStalemate() ? Ending.STALEMATE : Ending.MATERIAL, null, now);
        } else if (Collections.frequency(positions, position.hash()) >= 3) {
            end(Ending.REPETITION, null, now);
        } else if (mover == person && (moves.size() + 1) / 2 >= MAX_MOVES) {
            end(Ending.MOVE_LIMIT, null, now);
        }
    }

    private void loseOnTime(Instant now) {
        clocks[turn().ordinal()] = 0;
        end(Ending.TIME, turn().opposite(), now);
    }

    private void end(Ending why, @Nullable Side won, Instant now) {
        ending = why;
        winner = won;
        changed = now;
    }

    private @Nullable String result() {
        if (winner == null) {
            return over() ? "1/2-1/2" : null;
        }
        return winner == Side.WHITE ? "1-0" : "0-1";
    }

    private Side turn() {
        return moves.size() % 2 == 0 ? Side.WHITE : Side.BLACK;
    }

    private Move parse(@Nullable String uci) {
        try {
            return Uci.parse(position, requireNonNullElse(uci, ""));
        } catch (MoveException e) {
            throw Problem.badRequest("ply " + (moves.size() + 1) + ": " + e.getMessage());
        }
    }
}
