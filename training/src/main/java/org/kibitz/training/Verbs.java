package org.kibitz.training;

import static java.util.Objects.requireNonNull;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Where each model's commands go under {@code kibitz}. A verb appears once it has a command. */
public final class Verbs {
    private final CommandLine kibitz;

    public Verbs(CommandLine kibitz) {
        this.kibitz = kibitz;
    }

    public Verbs train(Object command) {
        return under("train", "Train a model.", command);
    }

    public Verbs score(Object command) {
        if (!kibitz.getSubcommands().containsKey("score")) {
            CommandLine score = new CommandLine(new ScoreSummary());
            score.getCommandSpec().preprocessor((args, spec, option, info) -> refuseOptionsBeforeModel(args, score));
            kibitz.addSubcommand("score", score);
        }
        requireNonNull(kibitz.getSubcommands().get("score")).addSubcommand(command);
        return this;
    }

    public Verbs study(Object command) {
        return under("study", "Repeat a paper's experiment, and print our figures beside its own.", command);
    }

    /** They would belong to the summary, and the model would be scored without them. */
    private static boolean refuseOptionsBeforeModel(List<String> lastFirst, CommandLine score) {
        for (int i = 0; i < lastFirst.size() - 1; i++) {
            if (score.getSubcommands().containsKey(lastFirst.get(i))) {
                throw new CommandLine.ParameterException(score, "Put the options after " + lastFirst.get(i) + ".");
            }
        }
        return false;
    }

    private Verbs under(String verb, String description, Object command) {
        CommandLine parent = kibitz.getSubcommands().get(verb);
        if (parent == null) {
            CommandSpec spec = CommandSpec.create().name(verb);
            spec.usageMessage().description(description);
            parent = new CommandLine(spec);
            kibitz.addSubcommand(verb, parent);
        }
        parent.addSubcommand(command);
        return this;
    }
}
