package org.kibitz.cli.analyse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.kibitz.chess.Fen;
import org.kibitz.chess.FenException;
import org.kibitz.chess.Position;
import org.kibitz.cli.AnalysisOptions;
import org.kibitz.cli.Console;
import org.kibitz.eval.Evaluator;
import org.kibitz.events.Eval;
import org.kibitz.events.Features;
import org.kibitz.events.Json;
import org.kibitz.feature.FeatureStage;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code kibitz position}. It answers a line before it waits for the next, so a program can talk to it. */
@Command(name = "position", description = "Print a position's features and evaluation as one line of JSON.")
public final class PositionCommand implements Callable<Integer> {
    /** Positions that the engines may work on ahead of the one being written. */
    private static final int AHEAD = 64;

    record Answer(String fen, Features features, Eval eval) {}

    private record Open(Position position, CompletableFuture<Eval> eval) {}

    @Parameters(paramLabel = "FEN", description = "The position. With none, one a line is read from standard input.")
    List<String> fen = new ArrayList<>();

    @Mixin
    AnalysisOptions options = new AnalysisOptions();

    private final Deque<Open> open = new ArrayDeque<>();
    private final Writer out = Console.results();

    @Override
    public Integer call() throws IOException {
        Position given = fen.isEmpty() || fen.equals(List.of("-")) ? null : Fen.parse(String.join(" ", fen));
        try (Evaluation evaluation = new Evaluation(options.findEngine(), options.models())) {
            if (given == null) {
                return answerLines(evaluation.evaluator());
            }
            open.add(new Open(given, evaluation.evaluator().submit(given)));
            writeAllBut(0);
            return 0;
        }
    }

    private int answerLines(Evaluator evaluator) throws IOException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        long number = 0;
        long answered = 0;
        long refused = 0;
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            number++;
            String text = line.replace("\uFEFF", "").strip();
            try {
                if (!text.isEmpty()) {
                    Position position = Fen.parse(text);
                    open.add(new Open(position, evaluator.submit(position)));
                    answered++;
                }
            } catch (FenException e) {
                Console.say("line " + number + ": " + e.getMessage());
                refused++;
            }
            writeAllBut(lines.ready() ? AHEAD : 0);
        }
        writeAllBut(0);
        if (answered == 0) {
            throw new IOException("Standard input holds no legal position.");
        }
        return refused == 0 ? 0 : 1;
    }

    private void writeAllBut(int left) throws IOException {
        while (open.size() > left) {
            Open next = open.remove();
            Answer answer = new Answer(
                    Fen.write(next.position()),
                    FeatureStage.features(next.position()),
                    next.eval().join());
            out.write(Json.mapper().writeValueAsString(answer));
            out.write('\n');
        }
        if (left == 0) {
            out.flush();
        }
    }
}
