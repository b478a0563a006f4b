package dev.ponder.editor.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.analysis.why.Suggestion;
import dev.ponder.editor.analysis.why.WhyNot;
import dev.ponder.editor.analysis.why.WhyNotAnswer;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.file.JsonLayout;
import dev.ponder.file.JsonObject;
import dev.ponder.file.ValueJson;
import dev.ponder.program.InputType;
import dev.ponder.situation.GoalTarget;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ponder why}: explains why a goal loses, and which changes would make it win. */
@Command(name = "why", description = "Say why a goal loses, and what would make it win.")
final class WhyCommand extends SituationCommand {
    @Option(names = "--goal", paramLabel = "NAME", required = true, description = "The goal to ask about.")
    String goal;

    @Override
    Consumer<SelectedSituation> printer(Scorer scorer, Terminal terminal) {
        String mistake = scorer.catalog().whyNotAGoal(goal);
        if (mistake != null) {
            throw new BadInputException("--goal: " + mistake);
        }
        return chosen -> {
            WhyNotAnswer answer = new WhyNot(
                            scorer, chosen.situation(), scorer.rank(chosen.situation()), new GoalTarget(goal, null))
                    .answer(Integer.MAX_VALUE);
            if (json) {
                terminal.print(json(answer));
            } else {
                terminal.print(Terminal.Tone.STRONG, chosen.title() + ": " + answer.headline());
                answer.reasons().forEach(obstacle -> terminal.print("  " + obstacle));
                terminal.print(answer.conclusion());
                answer.suggestions().forEach(suggestion -> terminal.print("  " + suggestion.words()));
            }
        };
    }

    private static String json(WhyNotAnswer answer) {
        return JsonLayout.line(new JsonObject()
                .put("goal", answer.goal().task())
                .put("wins", BooleanNode.valueOf(answer.wins()))
                .put("changes", JsonObject.array(answer.changes(), WhyCommand::json))
                .put(
                        "weight",
                        answer.weight() == null
                                ? NullNode.instance
                                : new DoubleNode(answer.weight().weight()))
                .optional(
                        "weightProfile",
                        answer.weight() == null ? null : answer.weight().profile(),
                        TextNode::new)
                .put("obstacles", JsonObject.array(answer.reasons(), TextNode::new))
                .json());
    }

    private static JsonNode json(Suggestion.Change change) {
        InputAxis axis = change.axis();
        return new JsonObject()
                .put("input", axis.input().name())
                .put("target", axis.target())
                .put("value", ValueJson.write(change.value()))
                .optional(
                        "component",
                        axis.input().type() == InputType.VECTOR ? axis.component() : null,
                        index -> new TextNode("xyz".substring(index, index + 1)))
                .put("text", change.words())
                .json();
    }
}
