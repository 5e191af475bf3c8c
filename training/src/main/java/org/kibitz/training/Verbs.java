package org.kibitz.training;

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
        return under("score", "Score a model on the test files, beside its baseline.", command);
    }

    public Verbs study(Object command) {
        return under("study", "Repeat a paper's experiment, and print our figures beside its own.", command);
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
