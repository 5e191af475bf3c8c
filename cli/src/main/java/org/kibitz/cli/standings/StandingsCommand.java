package org.kibitz.cli.standings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.cli.Console;
import org.kibitz.cli.EncodingOption;
import org.kibitz.events.Json;
import org.kibitz.tournament.Grouping;
import org.kibitz.tournament.Grouping.Group;
import org.kibitz.tournament.Standings;
import org.kibitz.tournament.Tournament;
import org.kibitz.tournament.TournamentGame;
import org.kibitz.tournament.TournamentSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kibitz standings}. */
@Command(
        name = "standings",
        description =
                "Print standings, tie-breaks, live ratings and odds: one line of JSON for each tournament of a PGN file.",
        sortOptions = false,
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {
            "0:Everything was read.",
            "1:Some games were rejected or cut short; every result that could be read counts.",
            "2:Wrong usage, or nothing could be done."
        })
public final class StandingsCommand implements Callable<Integer> {
    private static final String STANDARD_INPUT = "-";

    @Parameters(paramLabel = "FILE", description = "A PGN file (.pgn, .zip, .gz or .zst), or - for standard input.")
    String file = STANDARD_INPUT;

    @Option(
            names = "--event",
            paramLabel = "TEXT",
            description = "Only the tournament of this name or id, or else those whose names contain it.")
    @Nullable
    String event;

    @Option(names = "--merge", paramLabel = "NAME", description = "Treat the games as one tournament of this name.")
    @Nullable
    String merge;

    @Mixin
    SettingsOptions options = new SettingsOptions();

    @Mixin
    EncodingOption encoding = new EncodingOption();

    @Override
    public Integer call() throws IOException {
        return write(Console.results());
    }

    int write(Writer out) throws IOException {
        TournamentSettings settings = options.settings();
        Charset charset = encoding.charset();
        FileResults results;
        try (PgnReader reader = open().encoding(charset).onWarning(Console::say)) {
            results = FileResults.read(reader, name(), Console::say);
        }
        List<Group> groups = groups(results.games());
        if (groups.size() > 1 && !(settings.byes().isEmpty() && settings.games().isEmpty())) {
            throw new IllegalArgumentException("Byes and games are entered for one tournament, and there are "
                    + groups.size() + ". Choose it with --event.");
        }
        for (Group group : groups) {
            Tournament tournament = Standings.of(group, settings, Map.of());
            out.write(new String(Json.write(tournament), UTF_8) + "\n");
            out.flush();
            if (tournament.partial()) {
                Console.say(tournament.name() + " is not the whole event. " + String.join(" ", tournament.notes()));
            }
        }
        return results.faulty() ? 1 : 0;
    }

    private List<Group> groups(List<TournamentGame> games) throws IOException {
        if (merge != null && event == null) {
            return List.of(Group.named(merge, games));
        }
        List<Group> groups = new ArrayList<>(Grouping.of(games));
        List<TournamentGame> unnamed =
                games.stream().filter(game -> game.tags().event() == null).toList();
        if (!unnamed.isEmpty()) {
            groups.add(Group.named(String.valueOf(Path.of(name()).getFileName()), unnamed));
        }
        int single = games.size()
                - groups.stream().mapToInt(group -> group.games().size()).sum();
        if (groups.isEmpty()) {
            throw new IOException(
                    "None of the games in " + name() + " is of a tournament. --merge NAME makes one of them.");
        }
        if (single > 0) {
            Console.say(name() + ": games of no tournament are left out: " + single + ".");
        }
        List<Group> chosen = event == null ? groups : choose(groups, event);
        return merge == null
                ? chosen
                : List.of(Group.named(
                        merge,
                        chosen.stream().flatMap(group -> group.games().stream()).toList()));
    }

    private List<Group> choose(List<Group> groups, String text) throws IOException {
        List<Group> exact = groups.stream()
                .filter(group ->
                        group.name().equalsIgnoreCase(text) || group.id().equals(text))
                .toList();
        List<Group> chosen = !exact.isEmpty()
                ? exact
                : groups.stream()
                        .filter(group -> group.name().toLowerCase(Locale.ROOT).contains(text.toLowerCase(Locale.ROOT)))
                        .toList();
        if (chosen.isEmpty()) {
            throw new IOException(name() + " holds no tournament named \"" + text + "\". Its first is \""
                    + groups.get(0).name() + "\".");
        }
        return chosen;
    }

    private PgnReader open() throws IOException {
        if (file.equals(STANDARD_INPUT)) {
            return PgnReader.of(System.in, name());
        }
        if (Files.isDirectory(Path.of(file))) {
            throw new IOException(file + " is a folder. Name a PGN file.");
        }
        return PgnReader.open(Path.of(file));
    }

    private String name() {
        return file.equals(STANDARD_INPUT) ? "stdin" : file;
    }
}
