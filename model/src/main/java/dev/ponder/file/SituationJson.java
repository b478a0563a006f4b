package dev.ponder.file;

import static dev.ponder.file.Codec.ID;
import static dev.ponder.file.Codec.TEXT;
import static dev.ponder.file.Codec.VALUE;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** Reads and writes situations. Games write them, so unknown keys are skipped, except in a scenario. */
public final class SituationJson {
    static final Codec<State> STATE = VALUE.byName().map(State::new, State::values);
    // Unity and Unreal have no null for text, and write "" for no goal or no target.
    private static final Codec<String> TARGET_ID = TEXT.readBy(node -> node.id().isEmpty() ? null : node.id());

    public static final SituationJson LENIENT = new SituationJson(false);
    static final SituationJson STRICT = new SituationJson(true);
    private static final Codec<Situation> SITUATION = KeyTable.object(null, Situation.DEFAULTS, LENIENT::situation);

    private static final Set<String> KEYS = KeyTable.of(Situation.DEFAULTS, LENIENT::situation);
    static final Set<String> TARGET_KEYS = KeyTable.of(new TargetState("", "", State.EMPTY), SituationJson::target);
    static final Set<String> GOAL_KEYS = KeyTable.of(new GoalTarget("", null), SituationJson::goalTarget);

    private final Codec<List<String>> traits;
    final Codec<List<TargetState>> targets;
    private final Codec<GoalTarget> current;
    private final Codec<List<GoalTarget>> cooling;

    private SituationJson(boolean strict) {
        traits = strict ? Codec.TEXTS : Codec.TEXTS.readBy(SituationJson::readTraits);
        Codec<TargetState> target = KeyTable.object(
                strict ? "a target" : null, new TargetState("", "", State.EMPTY), SituationJson::target);
        targets = target.list().readBy(node -> readTargets(node, target));
        Codec<GoalTarget> goal = KeyTable.object(
                        strict ? "a current or cooling goal" : null,
                        new GoalTarget("", null),
                        SituationJson::goalTarget)
                .orText(task -> new GoalTarget(task, null));
        current = goal.map(read -> read.task().isBlank() ? null : read, Function.identity());
        cooling = new Codec<>(
                node -> current.oneOrMany().read(node).stream()
                        .filter(Objects::nonNull)
                        .toList(),
                goals -> JsonObject.array(
                        goals, out -> out.target() == null ? TEXT.write(out.task()) : goal.write(out)));
    }

    public static Situation read(JsonValue node) {
        return SITUATION.read(node).withSkippedKeys(SkippedKeys.in(node.fields(), KEYS));
    }

    /** Adds the situation's keys to an object. */
    public static JsonObject write(Situation situation, JsonObject into) {
        into.json().setAll((ObjectNode) SITUATION.write(situation));
        return into;
    }

    /** The key table of a situation, for a scenario or a frame to include in its own. */
    public Situation situation(KeyTable keys, Situation situation) {
        return new Situation(
                keys.optional("profile", Codec.NAME_OR_NONE, situation.profile()),
                keys.key("traits", traits, situation.traits()),
                keys.key("state", STATE, situation.state()),
                keys.key("targets", targets, situation.targets()),
                keys.optional("current", current, situation.current()),
                keys.key("cooling", cooling, situation.cooling()));
    }

    private static TargetState target(KeyTable keys, TargetState target) {
        return new TargetState(
                keys.always("id", ID, target.id()),
                keys.key("kind", ID, target.kind()),
                keys.key("state", STATE, target.state()),
                keys.optional("taken", VALUE, target.taken()),
                keys.optional("gone", VALUE, target.gone()));
    }

    private static GoalTarget goalTarget(KeyTable keys, GoalTarget goal) {
        return new GoalTarget(
                keys.always("task", TEXT, goal.task()), keys.optional("target", TARGET_ID, goal.target()));
    }

    /** Reads any JSON, since it is the game's own key if the design has no traits. What is no name will be an unknown trait. */
    private static List<String> readTraits(JsonValue node) {
        List<JsonValue> entries =
                node.json().isArray() || node.isEmptyTable() ? node.list(entry -> entry) : List.of(node);
        return entries.stream()
                .map(entry -> entry.json().isTextual() ? entry.text() : JsonLayout.line(entry.json()))
                .filter(name -> !name.isBlank())
                .toList();
    }

    /** A target with no id gets its index in the list as its id. */
    private static List<TargetState> readTargets(JsonValue node, Codec<TargetState> target) {
        if (node.json().size() > Situation.MAX_TARGETS) {
            throw node.error("there are too many targets: the limit is 10,000");
        }
        return node.list(entry -> target.read(entry).withId(entry.fields().optional("id", JsonValue::id, entry.key())));
    }
}
