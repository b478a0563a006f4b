package dev.ponder.file;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.situation.Pursuit;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.Target;
import dev.ponder.situation.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Situations. Games write them, so keys that Ponder does not know are skipped. */
public final class SituationJson {
    static final String TOO_MANY_TARGETS = "there are too many targets: the limit is 10,000";
    static final List<String> KEYS = List.of("profile", "state", "targets", "current", "cooling");

    private SituationJson() {}

    public static Situation read(Node node) {
        Fields fields = node.fields();
        String profile = fields.text("profile");
        return new Situation(
                profile.isBlank() ? null : profile,
                fields.optional("state", SituationJson::readState, State.EMPTY),
                fields.optional("targets", SituationJson::readTargets, List.of()),
                fields.optional("current", SituationJson::readPursuit),
                fields.list("cooling", entry -> entry).stream()
                        .map(SituationJson::readPursuit)
                        .filter(Objects::nonNull)
                        .toList());
    }

    /** Adds the situation's keys to an object. */
    public static JsonObject write(Situation situation, JsonObject into) {
        return into.optional("profile", situation.profile(), TextNode::new)
                .optional("state", unlessEmpty(situation.state()), SituationJson::writeState)
                .list("targets", situation.targets(), SituationJson::writeTarget)
                .optional("current", situation.current(), SituationJson::writePursuit)
                .list(
                        "cooling",
                        situation.cooling(),
                        out -> out.target() == null ? new TextNode(out.task()) : writePursuit(out));
    }

    private static State readState(Node node) {
        Map<String, Value> values = new LinkedHashMap<>();
        node.fields().named().forEach(entry -> values.put(entry.key(), ValueJson.read(entry)));
        return new State(values);
    }

    private static List<Target> readTargets(Node node) {
        if (node.json().size() > Situation.MOST_TARGETS) {
            throw node.wrong(TOO_MANY_TARGETS);
        }
        return node.list(target -> {
            Fields fields = target.fields();
            return new Target(
                    fields.optional("id", Node::id, target.key()),
                    fields.optional("kind", Node::id, ""),
                    fields.optional("state", SituationJson::readState, State.EMPTY));
        });
    }

    private static @Nullable Pursuit readPursuit(Node node) {
        boolean bare = node.json().isTextual();
        String task = bare ? node.text() : node.fields().text("task");
        String target = bare ? "" : node.fields().optional("target", Node::id, "");
        // Unity and Unreal have no null for text, and write "" for no goal or no target.
        return task.isBlank() ? null : new Pursuit(task, target.isEmpty() ? null : target);
    }

    private static @Nullable State unlessEmpty(State state) {
        return state.values().isEmpty() ? null : state;
    }

    private static JsonNode writeState(State state) {
        JsonObject values = new JsonObject();
        state.values().forEach((name, value) -> values.put(name, ValueJson.write(value)));
        return values.json();
    }

    private static JsonNode writeTarget(Target target) {
        return new JsonObject()
                .put("id", target.id())
                .text("kind", target.kind())
                .optional("state", unlessEmpty(target.state()), SituationJson::writeState)
                .json();
    }

    private static JsonNode writePursuit(Pursuit pursuit) {
        return new JsonObject()
                .put("task", pursuit.task())
                .optional("target", pursuit.target(), TextNode::new)
                .json();
    }
}
