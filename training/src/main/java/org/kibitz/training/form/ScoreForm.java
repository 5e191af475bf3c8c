package org.kibitz.training.form;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.human.HumanModel;
import org.kibitz.models.trees.inputs.Tempo;
import org.kibitz.rating.form.FormModel;
import org.kibitz.training.ScoreOptions;
import org.kibitz.training.Table;
import org.kibitz.training.corpus.CorpusGame;
import org.kibitz.training.corpus.PgnGames;
import org.kibitz.training.corpus.Source;
import org.kibitz.training.timing.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kibitz score form}. */
@Command(
        name = "form",
        description = "Test whether the form in a player's first rounds forecasts their later results.",
        mixinStandardHelpOptions = true)
public final class ScoreForm implements Callable<Integer> {
    private static final Pattern ROUND = Pattern.compile("\\d{1,4}");

    @Mixin
    private ScoreOptions options = new ScoreOptions();

    @Mixin
    private Terminal terminal = new Terminal();

    @Option(names = "--games", paramLabel = "N", description = "Use at most N games (default: all).")
    private int games = Integer.MAX_VALUE;

    private record InRound(int round, CorpusGame game) {}

    @Override
    public Integer call() throws IOException {
        terminal.atLeast(1, games, "--games");
        terminal.result(report(options, games));
        return 0;
    }

    /** The test on at most so many games, as a sentence and a table. */
    public static String report(ScoreOptions options, int games) throws IOException {
        ModelFiles files = options.models();
        HumanModel human = HumanModel.load(files);
        FormModel model = FormModel.load(files, human);
        List<InRound> read = new ArrayList<>();
        try (PgnReader reader = PgnReader.open(options.file(Source.OTB_TEST.file()))) {
            for (PgnGame pgn = reader.next(); pgn != null && read.size() < games; pgn = reader.next()) {
                CorpusGame game = PgnGames.convert(Source.OTB_TEST, pgn);
                Matcher round = ROUND.matcher(String.valueOf(pgn.tag("Round")));
                if (game != null && game.tempo() == Tempo.CLASSICAL && round.lookingAt()) {
                    read.add(new InRound(Integer.parseInt(round.group()), game));
                }
            }
        }
        List<Entrant> entrants = Entrant.of(
                read.stream()
                        .sorted(Comparator.comparingInt(InRound::round))
                        .map(InRound::game)
                        .toList(),
                human,
                model.board());
        int later = entrants.stream().mapToInt(each -> each.later().size()).sum();
        return "Forecasts of " + Table.number(later, 0) + " later results from the first rounds of "
                + Table.number(entrants.size(), 0) + " players in "
                + entrants.stream().map(Entrant::event).distinct().count() + " events of " + Source.OTB_TEST.file()
                + ", with no engine and 95% intervals\n\n"
                + Forecasts.of(files.card(FormModel.NAME, FormModel.FORMAT).scores())
                        .table(entrants, model.tournament());
    }
}
