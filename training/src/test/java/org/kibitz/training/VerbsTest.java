package org.kibitz.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.kibitz.training.rating.RatingCommands;
import picocli.CommandLine;

class VerbsTest {
    private final CommandLine kibitz = new CommandLine(CommandLine.Model.CommandSpec.create());

    private String command(String... words) {
        var commands = kibitz.parseArgs(words).asCommandLineList();
        return commands.get(commands.size() - 1).getCommandName();
    }

    @Test
    void scoreTakesAModelOrNoneButNoOptionsBeforeTheModel() {
        RatingCommands.addTo(new Verbs(kibitz));

        assertThat(command("score", "--models", "mine")).isEqualTo("score");
        assertThat(command("score", "rating", "--models", "mine")).isEqualTo("rating");
        assertThatThrownBy(() -> command("score", "--models", "mine", "rating"))
                .hasMessage("Put the options after rating.");
    }
}
