package org.kibitz.cli.analyse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Fen;
import org.kibitz.chess.FenException;
import org.kibitz.chess.Position;
import org.kibitz.cli.AnalysisOptions;
import org.kibitz.cli.Console;
import org.kibitz.eval.Evaluation;
import org.kibitz.eval.PositionEval;
import org.kibitz.eval.PositionModels;
import org.kibitz.eval.deep.Review;
import org.kibitz.eval.position.PositionQuery;
import org.kibitz.eval.position.PositionReport;
import org.kibitz.events.Clocks;
import org.kibitz.events.Deep;
import org.kibitz.events.Json;
import org.kibitz.events.ListedRatings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code kibitz position}. It answers a line before it waits for the next, so a program can talk to it. */
@Command(name = "position", description = "Print a position's features and evaluation as one line of JSON.")
public final class PositionCommand implements Callable<Integer> {
    /** Positions that the engines may work on ahead of the one being written. */
    private static final int AHEAD = 64;

    private record Pending(
            Position position,
            CompletableFuture<PositionEval> quick,
            @Nullable CompletableFuture<Deep> deep) {}

    @Parameters(paramLabel = "FEN", description = "The position. With none, one a line is read from standard input.")
    List<String> fen = new ArrayList<>();

    @Mixin
    AnalysisOptions options = new AnalysisOptions();

    @Mixin
    DeepOption deep = new DeepOption();

    @Mixin
    PlayersOptions players = new PlayersOptions();

    private final Deque<Pending> open = new ArrayDeque<>();
    private final Writer out = Console.results();

    @Override
    public Integer call() throws IOException {
        Position given = fen.isEmpty() || fen.equals(List.of("-")) ? null : Fen.parse(String.join(" ", fen));
        ListedRatings listed = players.listed();
        Clocks clocks = players.clocks();
        PositionQuery.check(listed, clocks);
        Optional<Path> engine = options.findEngine();
        deep.check(engine);
        try (Evaluation evaluation = Evaluation.start(engine, options.models(), options.effort());
                Review review = deep.start(evaluation)) {
            PositionModels models = evaluation.positionModels();
            Function<Position, Pending> ask = position -> new Pending(
                    position,
                    evaluation.evaluator().examine(position, listed, clocks),
                    review == null ? null : review.look(position, listed, clocks));
            if (given == null) {
                return answerLines(ask, models);
            }
            open.add(ask.apply(given));
            writeAllBut(0, models);
            return 0;
        }
    }

    private int answerLines(Function<Position, Pending> ask, PositionModels models) throws IOException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        long number = 0;
        long answered = 0;
        long refused = 0;
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            number++;
            String text = line.replace("\uFEFF", "").strip();
            try {
                if (!text.isEmpty()) {
                    open.add(ask.apply(Fen.parse(text)));
                    answered++;
                }
            } catch (FenException e) {
                Console.say("line " + number + ": " + e.getMessage());
                refused++;
            }
            writeAllBut(lines.ready() ? AHEAD : 0, models);
        }
        writeAllBut(0, models);
        if (answered == 0) {
            throw new IOException("Standard input holds no legal position.");
        }
        return refused == 0 ? 0 : 1;
    }

    private void writeAllBut(int left, PositionModels models) throws IOException {
        while (open.size() > left) {
            Pending next = open.remove();
            PositionReport answer = PositionReport.of(
                    models,
                    next.position(),
                    next.quick().join(),
                    next.deep() == null ? null : next.deep().join());
            out.write(Json.mapper().writeValueAsString(answer));
            out.write('\n');
        }
        if (left == 0) {
            out.flush();
        }
    }
}
