package dev.ponder.editor.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.editor.comparison.BehaviourDiff;
import dev.ponder.editor.comparison.DesignDiff;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.file.JsonLayout;
import dev.ponder.file.JsonObject;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ponder diff}: says what changed between two versions of a design, and what that does. */
@Command(name = "diff", description = "Say what changed between two designs, and what that does.")
final class DiffCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "OLD", description = "The design as it was.")
    Path old;

    @Parameters(index = "1", paramLabel = "NEW", description = "The design as it is.")
    Path changed;

    @Option(names = "--json", description = "Print one line of JSON.")
    boolean json;

    @Option(names = "--markdown", description = "Print Markdown, for a pull request.")
    boolean markdown;

    @Override
    int run(Terminal terminal) {
        if (json && markdown) {
            throw new BadInputException("give --json or --markdown, not both");
        }
        DesignDiff diff = new DesignDiff(DesignFile.read(old), DesignFile.read(changed));
        BehaviourDiff behaviour = BehaviourDiff.of(diff, () -> {});
        if (json) {
            terminal.print(JsonLayout.line(json(diff, behaviour)));
        } else {
            new DiffReport(terminal, markdown).print(diff, behaviour);
        }
        return Main.DONE;
    }

    private static JsonNode json(DesignDiff diff, BehaviourDiff behaviour) {
        return new JsonObject()
                .put(
                        "changes",
                        JsonObject.array(
                                diff.changes(),
                                change -> new JsonObject()
                                        .put("kind", change.kind().word())
                                        .put("where", change.location().where())
                                        .put("text", change.text())
                                        .json()))
                .put(
                        "scenarios",
                        JsonObject.array(
                                behaviour.scenarios(),
                                flip -> new JsonObject()
                                        .put("name", flip.name())
                                        .put("was", winner(flip.was()))
                                        .put("now", winner(flip.now()))
                                        .put("text", flip.describe())
                                        .json()))
                .put("sample", behaviour.shifts().sample())
                .put(
                        "shifts",
                        JsonObject.array(
                                behaviour.shifts().shifts(),
                                shift -> new JsonObject()
                                        .put("was", shift.was())
                                        .put("now", shift.now())
                                        .put("count", shift.count())
                                        .json()))
                .json();
    }

    private static @Nullable String winner(BehaviourDiff.ScenarioOutcome outcome) {
        return outcome.winner() == null ? null : outcome.winner().task();
    }
}
