package dev.ponder.file;

import static dev.ponder.file.Codec.FLAG;
import static dev.ponder.file.Codec.INTEGER;
import static dev.ponder.file.Codec.NUMBER;
import static dev.ponder.file.Codec.TEXT;
import static dev.ponder.file.Codec.TEXTS;
import static dev.ponder.file.Codec.VALUE;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.design.Condition;
import dev.ponder.design.Effect;
import dev.ponder.design.FormulaCondition;
import dev.ponder.design.FormulaEffect;
import dev.ponder.design.GoalSettings;
import dev.ponder.design.InputCondition;
import dev.ponder.design.InputEffect;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Pick;
import dev.ponder.design.Subtask;
import dev.ponder.design.Task;
import dev.ponder.design.TaskBody;
import dev.ponder.design.TaskRules;
import dev.ponder.design.TaskSimulation;
import dev.ponder.program.Comparison;
import dev.ponder.program.TaskKind;
import dev.ponder.text.Names;
import java.util.List;
import java.util.Map;

/** Reads and writes tasks: their utility settings, HTN structure, conditions and effects. */
public final class TaskJson {
    private static final Map<String, TaskKind> HTN_KINDS =
            Map.of("primitive", TaskKind.SIMPLE, "sequence", TaskKind.COMPOUND, "selector", TaskKind.ABSTRACT);
    private static final Codec<TaskKind> KIND = Codec.keyword(TaskKind.values()).readBy(TaskJson::readKind);
    private static final Codec<String> ARGS = new Codec<>(
            node -> JsonLayout.line(node.json()),
            args -> new JsonText("args", args).value().json());
    private static final Codec<Subtask> SUBTASK = KeyTable.object(
            "a step or option",
            new Subtask("", ""),
            (keys, subtask) ->
                    new Subtask(keys.required("task", TEXT, subtask.task()), keys.key("args", ARGS, subtask.args())));
    private static final Codec<List<Subtask>> SUBTASKS = new Codec<Subtask>(
                    TaskJson::readSubtask,
                    subtask -> subtask.args().isEmpty() ? TEXT.write(subtask.task()) : SUBTASK.write(subtask))
            .oneOrMany();
    private static final Codec<InputCondition> INPUT_CONDITION = KeyTable.object(
            "a condition",
            new InputCondition(new InputExpression(""), Comparison.EQUAL, InputCondition.TRUE),
            TaskJson::condition);
    static final Codec<List<Condition>> CONDITIONS = new Codec<Condition>(
                    INPUT_CONDITION::read, TaskJson::writeCondition)
            .orText(FormulaCondition::new)
            .oneOrMany();
    static final Codec<List<Effect>> EFFECTS = new Codec<>(TaskJson::readEffect, TaskJson::writeEffect)
            .orText(FormulaEffect::new)
            .oneOrMany();

    /** A number, or the text of a formula. */
    private static final Codec<Object> COST = new Codec<>(
            node -> node.json().isTextual() ? node.text() : (Object) node.number(),
            cost -> cost instanceof Double number ? NUMBER.write(number) : TEXT.write(cost.toString()));

    private static final Codec<Map<String, String>> RATES = Codec.AMOUNT.byName();
    private static final Codec<Pick> PICK = KeyTable.object("a pick", Pick.DEFAULT, TaskJson::pick);

    static final Codec<Task> TASK = KeyTable.object("a task", new Task("", null), TaskJson::task);

    private TaskJson() {}

    public static JsonNode writeCondition(Condition condition) {
        return condition instanceof InputCondition compared
                ? INPUT_CONDITION.write(compared)
                : TEXT.write(condition.text());
    }

    private static Task task(KeyTable keys, Task task) {
        return task.withName(keys.required("name", TEXT, task.name()))
                .withNote(keys.key("note", TEXT, task.note()))
                .withFolder(keys.key("folder", TEXT, task.folder()))
                .withColor(keys.key("color", TEXT, task.color()))
                .withSettings(settings(keys, task.settings()))
                .withPick(keys.optional("pick", PICK, task.pick()))
                .withBody(body(keys, task.body()))
                .withRules(rules(keys, task.rules()))
                .withSimulation(simulation(keys, task.simulation()))
                .withScore(keys.optional("score", MemberJson.SCORE, task.score()));
    }

    private static GoalSettings settings(KeyTable keys, GoalSettings settings) {
        return new GoalSettings(
                keys.key("weight", NUMBER, settings.weight()),
                keys.key("priority", INTEGER, settings.priority()),
                keys.key("minScore", NUMBER, settings.minScore()),
                keys.key("momentum", NUMBER, settings.momentum()),
                keys.key("cooldown", NUMBER, settings.cooldown()),
                keys.key("retry", NUMBER, settings.retry()),
                keys.key("targets", TEXTS, settings.targets()),
                keys.key("claim", FLAG, settings.claim()),
                keys.key("replan", FLAG, settings.replan()),
                keys.key("muted", FLAG, settings.muted()));
    }

    private static Pick pick(KeyTable keys, Pick pick) {
        return new Pick(
                keys.always("targets", TEXTS, pick.targets()),
                keys.key("score", MemberJson.SCORE, pick.score()),
                keys.key("most", INTEGER, pick.most()),
                keys.key("claim", FLAG, pick.claim()));
    }

    private static TaskBody body(KeyTable keys, TaskBody body) {
        TaskBody read = body.withKind(keys.key("kind", KIND, body.kind()))
                .withPreempt(keys.key("preempt", FLAG, body.preempt()))
                .withAttempts(keys.key("attempts", INTEGER, body.attempts()))
                .withSteps(keys.key("steps", SUBTASKS, body.steps()))
                .withOptions(keys.key("options", SUBTASKS, body.options()))
                .withDuring(keys.key("during", SUBTASKS, body.during()))
                .withAction(keys.key("action", TEXT, body.action()))
                .withArgs(keys.key("args", ARGS, body.args()));
        Object cost = keys.key("cost", COST, requireNonNullElse(body.costFormula(), body.cost()));
        return cost instanceof Double number ? read.withCost(number) : read.withCostFormula(cost.toString());
    }

    private static TaskRules rules(KeyTable keys, TaskRules rules) {
        return rules.withTimeout(keys.optional("timeout", NUMBER, rules.timeout()))
                .withInterruptible(keys.key("interruptible", FLAG, rules.interruptible()))
                .withHelper(keys.optional("helper", FLAG, rules.helper()))
                .withPre(keys.key("pre", CONDITIONS, rules.pre()))
                .withInvariants(keys.key("while", CONDITIONS, rules.invariants()))
                .withPost(keys.key("post", CONDITIONS, rules.post()))
                .withEffects(keys.key("effects", EFFECTS, rules.effects()));
    }

    private static TaskSimulation simulation(KeyTable keys, TaskSimulation simulation) {
        TaskSimulation read = new TaskSimulation(
                keys.optional("duration", Codec.AMOUNT, simulation.duration()),
                keys.optional("until", Codec.FORMULA, simulation.until()),
                keys.key("rates", RATES, simulation.rates()),
                keys.key("fails", NUMBER, simulation.fails()));
        return read.equals(TaskSimulation.NONE) ? TaskSimulation.NONE : read;
    }

    private static InputCondition condition(KeyTable keys, InputCondition condition) {
        return new InputCondition(
                MemberJson.expression(keys, condition.expression()),
                keys.key("op", Codec.keyword(Comparison.values()), condition.op()),
                requireNonNull(keys.literal("value", VALUE, condition.value())));
    }

    private static TaskKind readKind(JsonValue node) {
        TaskKind synonym = HTN_KINDS.get(Names.key(node.text()));
        return synonym != null ? synonym : node.keyword(TaskKind.values());
    }

    private static Subtask readSubtask(JsonValue node) {
        if (!node.json().isTextual() && !node.json().isObject()) {
            throw node.expected("a task's name, or {\"task\", \"args\"}");
        }
        return node.json().isTextual() ? new Subtask(node.text(), "") : SUBTASK.read(node);
    }

    private static Effect readEffect(JsonValue node) {
        JsonFields fields = node.fields().only("an effect", List.of("input", "add", "set"));
        boolean adds = fields.written("add") != null;
        if (adds == (fields.written("set") != null)) {
            throw node.error("an effect has either \"add\" or \"set\"");
        }
        return new InputEffect(
                fields.required("input").text(), adds, VALUE.read(fields.required(adds ? "add" : "set")));
    }

    private static JsonNode writeEffect(Effect written) {
        if (!(written instanceof InputEffect effect)) {
            return TEXT.write(written.text());
        }
        return new JsonObject()
                .put("input", effect.input())
                .put(effect.adds() ? "add" : "set", VALUE.write(effect.value()))
                .json();
    }
}
