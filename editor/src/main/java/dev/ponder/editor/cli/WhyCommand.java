package dev.ponder.editor.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.design.InputType;
import dev.ponder.editor.analysis.Dial;
import dev.ponder.editor.analysis.why.Answer;
import dev.ponder.editor.analysis.why.Suggestion;
import dev.ponder.editor.analysis.why.WhyNot;
import dev.ponder.file.JsonLayout;
import dev.ponder.file.JsonObject;
import dev.ponder.file.ValueJson;
import dev.ponder.score.Scorer;
import dev.ponder.situation.Pursuit;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "why",
        description = "Say why a goal loses, and what would make it win.",
        sortOptions = false,
        sortSynopsis = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields in.
final class WhyCommand implements Callable<Integer> {
    @ParentCommand
    PonderCommand root;

    @Parameters(paramLabel = "DESIGN", description = "The design file.")
    Path design;

    @Mixin
    SituationOptions situations;

    @Option(names = "--goal", paramLabel = "NAME", required = true, description = "The goal to ask about.")
    String goal;

    @Option(names = "--json", description = "Print a line of JSON for each situation.")
    boolean json;

    @Override
    public Integer call() {
        Terminal terminal = root.terminal;
        Warnings warnings = new Warnings(terminal);
        Scorer scorer = warnings.compile(design);
        String mistake = scorer.catalog().whyNotAGoal(goal);
        if (mistake != null) {
            throw new BadInput("--goal: " + mistake);
        }
        boolean first = true;
        for (SituationOptions.Chosen chosen : situations.read(scorer.catalog(), terminal, warnings)) {
            Answer answer = new WhyNot(
                            scorer, chosen.situation(), scorer.rank(chosen.situation()), new Pursuit(goal, null))
                    .answer(Integer.MAX_VALUE);
            if (json) {
                terminal.print(json(answer));
            } else {
                if (!first) {
                    terminal.print("");
                }
                terminal.print(Terminal.Tone.STRONG, chosen.title() + ": " + answer.headline());
                answer.obstacles().forEach(obstacle -> terminal.print("  " + obstacle));
                terminal.print(answer.verdict());
                answer.suggestions().forEach(suggestion -> terminal.print("  " + suggestion.words()));
            }
            first = false;
        }
        return Main.DONE;
    }

    private static String json(Answer answer) {
        return JsonLayout.line(new JsonObject()
                .put("goal", answer.goal().task())
                .put("wins", BooleanNode.valueOf(answer.wins()))
                .put("changes", JsonObject.array(answer.changes(), WhyCommand::json))
                .put(
                        "weight",
                        answer.weight() == null
                                ? NullNode.instance
                                : new DoubleNode(answer.weight().weight()))
                .put("obstacles", JsonObject.array(answer.obstacles(), TextNode::new))
                .json());
    }

    private static JsonNode json(Suggestion.Change change) {
        Dial dial = change.dial();
        return new JsonObject()
                .put("input", dial.input().name())
                .put("target", dial.target() == null ? NullNode.instance : new TextNode(dial.target()))
                .put("value", ValueJson.write(change.value()))
                .text(
                        "component",
                        dial.input().type() == InputType.VECTOR ? String.valueOf("xyz".charAt(dial.component())) : "")
                .put("text", change.words())
                .json();
    }
}
