package dev.ponder.link;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.file.Fields;
import dev.ponder.file.JsonObject;
import dev.ponder.file.Node;
import dev.ponder.file.SituationJson;
import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Frames, in every spelling that a game may use. */
final class FrameJson {
    private FrameJson() {}

    static Frame read(Node node) {
        Fields fields = node.fields();
        List<Frame.Step> plan = oneOrMany(fields, "plan", FrameJson::readStep);
        return new Frame(
                fields.optional("agent", Node::id, Frame.DEFAULT_AGENT),
                fields.optional("time", FrameJson::readNumber),
                SituationJson.read(node),
                plan,
                fields.optional("step", step -> readPosition(step, plan)),
                oneOrMany(fields, "events", FrameJson::readEvent));
    }

    static JsonObject write(Frame frame, JsonObject into) {
        into.put("agent", frame.agent()).optional("time", frame.time(), DoubleNode::new);
        return SituationJson.write(frame.situation(), into)
                .list("plan", frame.plan(), FrameJson::writeStep)
                .optional("step", frame.step(), IntNode::new)
                .list("events", frame.events(), FrameJson::writeEvent);
    }

    /** Reads a list, for which a bare text stands for a list of one, or of none if it is blank. */
    private static <T> List<T> oneOrMany(Fields fields, String key, Function<Node, T> reader) {
        Node node = fields.written(key);
        if (node != null && node.json().isTextual()) {
            return node.text().isBlank() ? List.of() : List.of(reader.apply(node));
        }
        return fields.list(key, reader);
    }

    /** Reads a number that may be written as text. One that is not finite counts as left out. */
    private static @Nullable Double readNumber(Node node) {
        double number = node.json().isNumber()
                ? node.json().doubleValue()
                : Decimals.parse(node.json().asText()).orElseGet(node::number);
        return Double.isFinite(number) ? number : null;
    }

    /** Reads the running step, by position or by name. One outside the plan, such as -1, means that none runs. */
    private static @Nullable Integer readPosition(Node node, List<Frame.Step> plan) {
        Double position = node.json().isTextual() && Decimals.parse(node.text()).isEmpty()
                ? Double.valueOf(
                        Names.indexOf(plan.stream().map(Frame.Step::task).toList(), node.text()))
                : readNumber(node);
        return position != null && position >= 0 && position < plan.size() ? position.intValue() : null;
    }

    private static Frame.Step readStep(Node node) {
        if (node.json().isTextual()) {
            return new Frame.Step(node.text(), List.of());
        }
        Fields fields = node.fields();
        return new Frame.Step(fields.text("task"), oneOrMany(fields, "within", Node::text));
    }

    private static Frame.Event readEvent(Node node) {
        if (node.json().isTextual()) {
            return new Frame.Event(null, Frame.Event.Kind.NOTE, "", node.text());
        }
        Fields fields = node.fields();
        String word = fields.text("kind");
        Frame.Event.Kind kind = Arrays.stream(Frame.Event.Kind.values())
                .filter(known -> Names.same(known.word(), word))
                .findFirst()
                .orElse(Frame.Event.Kind.NOTE);
        return new Frame.Event(
                fields.optional("time", FrameJson::readNumber), kind, fields.text("task"), fields.text("text"));
    }

    private static JsonNode writeStep(Frame.Step step) {
        return new JsonObject()
                .put("task", step.task())
                .list("within", step.within(), TextNode::new)
                .json();
    }

    private static JsonNode writeEvent(Frame.Event event) {
        return new JsonObject()
                .optional("time", event.time(), DoubleNode::new)
                .put("kind", event.kind().word())
                .text("task", event.task())
                .text("text", event.text())
                .json();
    }
}
