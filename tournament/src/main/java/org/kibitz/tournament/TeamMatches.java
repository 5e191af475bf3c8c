package org.kibitz.tournament;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.kibitz.events.Eval.Outcome;
import org.kibitz.events.Player;
import org.kibitz.events.Side;
import org.kibitz.tournament.Crosstable.Cell;
import org.kibitz.tournament.Tournament.Kind;
import org.kibitz.tournament.Tournament.Match;

/** The teams of a team event, numbered from 0, and their matches. */
final class TeamMatches {
    /** A match's games and its score. */
    private record TeamMatch(Fixture fixture, List<Pairing> games) {}

    private final Roster roster;
    private final Strengths strengths;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<String> names = new ArrayList<>();
    private final List<TeamMatch> matches = new ArrayList<>();
    /** The most games in a match, passing over one match in 20, which may have a game too many. */
    private final int boards;

    /** Whether teams play each other on several boards. Individual events may list the players' clubs as well. */
    static boolean areIn(List<TournamentGame> games) {
        Map<String, Set<String>> opponents = new HashMap<>();
        Map<String, Set<String>> lineups = new HashMap<>();
        int between = 0;
        for (TournamentGame game : games) {
            String white = Names.team(game.tags().white());
            String black = Names.team(game.tags().black());
            if (!white.isEmpty() && !black.isEmpty() && !white.equals(black)) {
                between++;
                int number = RoundTag.of(game).number();
                String round = number > 0 ? number + " " : game.date() + " ";
                opponents.computeIfAbsent(round + white, any -> new HashSet<>()).add(black);
                opponents.computeIfAbsent(round + black, any -> new HashSet<>()).add(white);
                lineups.computeIfAbsent(round + white, any -> new HashSet<>())
                        .add(Names.player(game.tags().white()));
                lineups.computeIfAbsent(round + black, any -> new HashSet<>())
                        .add(Names.player(game.tags().black()));
            }
        }
        int meetings = opponents.values().stream().mapToInt(Set::size).sum();
        return between > 0
                && 5 * between >= 4 * games.size()
                && 2 * 2 * between >= 3 * meetings
                && lineups.values().stream().anyMatch(players -> players.size() > 1);
    }

    TeamMatches(Pairings pairings, Strengths strengths, Notes notes) {
        this.roster = pairings.roster;
        this.strengths = strengths;
        Map<List<Integer>, List<Pairing>> byMatch = new LinkedHashMap<>();
        int teamless = 0;
        for (Pairing game : pairings.regular) {
            int white = team(game, game.white());
            int black = team(game, game.black());
            if (white != Roster.NOBODY && black != Roster.NOBODY && white != black) {
                byMatch.computeIfAbsent(
                                List.of(game.round(), Math.min(white, black), Math.max(white, black)),
                                any -> new ArrayList<>())
                        .add(game);
            } else if (game.black() != Roster.NOBODY) {
                teamless++;
            }
        }
        if (teamless > 0) {
            notes.missing("Left out of the matches for not naming two teams: " + Notes.count(teamless, "game") + ".");
        }
        byMatch.values().forEach(games -> matches.add(new TeamMatch(fixture(games), games)));
        int[] sizes = byMatch.values().stream().mapToInt(List::size).sorted().toArray();
        boards = sizes.length == 0 ? 1 : sizes[sizes.length - 1 - sizes.length / 20];
        List<String> incomplete = matches.stream()
                .filter(match -> match.games().size() < boards)
                .map(match -> name(match.fixture().first()) + " - "
                        + name(match.fixture().second()) + " in round "
                        + match.fixture().round())
                .toList();
        if (!incomplete.isEmpty()) {
            notes.missing("Fewer than " + boards + " games are known of " + Notes.list(incomplete) + ".");
        }
    }

    /** As the game lists it, since a player may change teams; failing that, as another does. */
    private int team(Pairing game, int player) {
        if (player == Roster.NOBODY) {
            return Roster.NOBODY;
        }
        Player listed = game.source() == null || game.black() == Roster.NOBODY
                ? null
                : game.source().tags().player(player == game.white() ? Side.WHITE : Side.BLACK);
        String name = listed != null && listed.team() != null
                ? listed.team()
                : roster.player(player).team();
        return name == null || Names.key(name).isEmpty() ? Roster.NOBODY : number(name);
    }

    private int number(String name) {
        return numbers.computeIfAbsent(Names.key(name), any -> {
            names.add(name);
            return names.size() - 1;
        });
    }

    /** The first team is the one with White in the first game. */
    private Fixture fixture(List<Pairing> games) {
        Pairing top = games.get(0);
        int first = team(top, top.white());
        double firstScore = 0;
        double secondScore = 0;
        List<Outcome> open = new ArrayList<>();
        for (Pairing game : games) {
            int player = playerOf(first, game);
            firstScore += game.scoreOf(player);
            secondScore += game.scoreOf(game.opponentOf(player));
            if (game.kind() == Kind.PENDING) {
                open.add(strengths.chances(game, player));
            }
        }
        return new Fixture(top.round(), first, team(top, top.black()), firstScore, secondScore, open);
    }

    private int playerOf(int team, Pairing game) {
        return team(game, game.white()) == team ? game.white() : game.black();
    }

    /** Match points come when a match's last game ends. */
    Crosstable crosstable(Scoring scoring, List<TournamentSettings.Bye> byes, Notes notes) {
        Crosstable table = new Crosstable(names.size(), scoring);
        for (TeamMatch match : matches) {
            Fixture score = match.fixture();
            boolean forfeited = match.games().stream().allMatch(game -> game.kind() == Kind.FORFEIT);
            Kind kind = !score.open().isEmpty() ? Kind.PENDING : forfeited ? Kind.FORFEIT : Kind.PLAYED;
            table.add(
                    score.first(),
                    cell(score.round(), score.second(), kind, score.firstScore(), score.secondScore(), scoring));
            table.add(
                    score.second(),
                    cell(score.round(), score.first(), kind, score.secondScore(), score.firstScore(), scoring));
        }
        for (TournamentSettings.Bye bye : byes) {
            Integer team = numbers.get(Names.key(bye.player()));
            if (team == null || table.row(team).stream().anyMatch(cell -> cell.round() == bye.round())) {
                notes.add(bye.player() + " is no team that is free in round " + bye.round()
                        + ", so the bye is left out.");
            } else if (bye.round() <= table.lastRound()) {
                table.add(
                        team,
                        Cell.unpaired(
                                bye.round(),
                                Kind.BYE,
                                bye.score(),
                                scoring.points(bye.score(), bye.round()),
                                bye.score() * boards));
            }
        }
        return table;
    }

    private static Cell cell(int round, int opponent, Kind kind, double own, double other, Scoring scoring) {
        boolean scores = kind == Kind.PLAYED || (kind == Kind.FORFEIT && own > 0);
        double result = scores ? Fixture.result(own, other) : 0;
        return new Cell(
                round,
                opponent,
                kind,
                result,
                scores ? scoring.points(result, round) : 0,
                own,
                kind != Kind.PENDING,
                null);
    }

    List<Fixture> unfinished() {
        return matches.stream()
                .map(TeamMatch::fixture)
                .filter(fixture -> !fixture.open().isEmpty())
                .toList();
    }

    /** Whether no missing game could change who won a match. */
    boolean resultsAreKnown() {
        return matches.stream().allMatch(this::isKnown);
    }

    private boolean isKnown(TeamMatch match) {
        Fixture score = match.fixture();
        int missing = boards - match.games().size();
        return missing <= 0
                || Math.abs(score.firstScore() - score.secondScore())
                        > missing + score.open().size();
    }

    /** Each team's strength on each board, from its latest match with the most games. */
    List<double[]> lineups() {
        double[][] lineups = new double[names.size()][0];
        for (TeamMatch match : matches) {
            for (int team : new int[] {match.fixture().first(), match.fixture().second()}) {
                if (match.games().size() >= Math.min(boards, lineups[team].length)) {
                    lineups[team] = match.games().stream()
                            .mapToDouble(game -> strengths.of(playerOf(team, game)))
                            .sorted()
                            .toArray();
                }
            }
        }
        return List.of(lineups);
    }

    List<Match> describe() {
        return matches.stream()
                .map(match -> match.fixture()
                        .describe(
                                match.fixture().round(),
                                this::name,
                                match.games().stream()
                                        .map(Pairing::gameId)
                                        .filter(Objects::nonNull)
                                        .toList(),
                                match.games().size() >= boards,
                                match.fixture().open().isEmpty()))
                .toList();
    }

    String name(int team) {
        return names.get(team);
    }
}
