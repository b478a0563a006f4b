package dev.ponder.file;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.design.Expectation;
import dev.ponder.design.Scenario;
import dev.ponder.situation.Situation;
import dev.ponder.situation.Value;
import java.util.List;
import java.util.stream.Stream;

/** Scenarios. Unlike a game's frame, one may not have unknown keys: saving would lose them. */
final class ScenarioJson {
    private static final List<String> KEYS = Stream.concat(
                    Stream.of("name", "note", "show", "expect"), SituationJson.KEYS.stream())
            .toList();

    private ScenarioJson() {}

    static Scenario read(Node node) {
        Fields fields = node.fields().only("a scenario", KEYS);
        Situation situation = SituationJson.read(node);
        fields.list("targets", Node::fields).forEach(target -> target.only("a target", List.of("id", "kind", "state")));
        Stream.concat(Stream.ofNullable(fields.written("current")), fields.list("cooling", entry -> entry).stream())
                .filter(pursuit -> pursuit.json().isObject())
                .forEach(pursuit -> pursuit.fields().only("a current or cooling goal", List.of("task", "target")));
        return new Scenario(
                fields.required("name").text(),
                fields.text("note"),
                situation,
                fields.optional("show", names -> names.list(Node::text)),
                fields.optional("expect", ScenarioJson::readExpectation, Expectation.NONE));
    }

    private static Expectation readExpectation(Node node) {
        Fields fields = node.fields().only("expect", List.of("winner", "target", "above", "scores", "plan"));
        Node winner = fields.written("winner");
        return new Expectation(
                winner == null ? null : winner.text(),
                fields.optional("target", Node::id),
                fields.list("above", ScenarioJson::readAbove),
                fields.optional(
                        "scores",
                        scores -> scores.fields().named().stream()
                                .map(ScenarioJson::readBounds)
                                .toList(),
                        List.of()),
                fields.optional("plan", steps -> steps.list(Node::text)));
    }

    private static Expectation.Above readAbove(Node node) {
        List<String> goals = node.pair(Node::text, "a pair of goals, [higher, lower]");
        return new Expectation.Above(goals.get(0), goals.get(1));
    }

    private static Expectation.Bounds readBounds(Node node) {
        List<Double> bounds = node.pair(Node::number, "[lowest, highest]");
        return new Expectation.Bounds(node.key(), bounds.get(0), bounds.get(1));
    }

    static JsonNode write(Scenario scenario) {
        return SituationJson.write(
                        scenario.situation(),
                        new JsonObject().put("name", scenario.name()).named(scenario))
                .names("show", scenario.show())
                .optional(
                        "expect",
                        scenario.expect().equals(Expectation.NONE) ? null : scenario.expect(),
                        ScenarioJson::writeExpectation)
                .json();
    }

    private static JsonNode writeExpectation(Expectation expect) {
        JsonObject scores = new JsonObject();
        expect.scores()
                .forEach(bounds ->
                        scores.put(bounds.goal(), ValueJson.write(Value.Vector.of(bounds.lowest(), bounds.highest()))));
        return new JsonObject()
                .optional("winner", expect.winner(), TextNode::new)
                .optional("target", expect.target(), TextNode::new)
                .list(
                        "above",
                        expect.above(),
                        pair -> JsonObject.array(List.of(pair.higher(), pair.lower()), TextNode::new))
                .optional("scores", expect.scores().isEmpty() ? null : scores, JsonObject::json)
                .names("plan", expect.plan())
                .json();
    }
}
