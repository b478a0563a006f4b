package dev.ponder.file;

import static dev.ponder.file.Codec.FLAG;
import static dev.ponder.file.Codec.NUMBER;
import static dev.ponder.file.Codec.TEXT;
import static dev.ponder.file.Codec.TEXTS;
import static dev.ponder.file.Codec.VALUE;
import static dev.ponder.file.Codec.WHOLE;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.design.Appeal;
import dev.ponder.design.Call;
import dev.ponder.design.Condition;
import dev.ponder.design.Contract;
import dev.ponder.design.Effect;
import dev.ponder.design.Method;
import dev.ponder.design.Reading;
import dev.ponder.design.Task;
import dev.ponder.program.Comparison;
import dev.ponder.program.TaskKind;
import java.util.List;

/** Tasks, with the keys of scoring and of planning. */
public final class TaskJson {
    private static final Codec<String> ARGS = new Codec<>(
            node -> JsonLayout.line(node.json()),
            args -> new JsonText("args", args).value().json());
    private static final Codec<Call> CALL = Keys.object(
            "a step or option",
            new Call("", ""),
            (keys, call) -> new Call(keys.required("task", TEXT, call.task()), keys.key("args", ARGS, call.args())));
    private static final Codec<List<Call>> CALLS = new Codec<Call>(
                    TaskJson::readCall, call -> call.args().isEmpty() ? TEXT.write(call.task()) : CALL.write(call))
            .list();
    private static final Codec<Condition> CONDITION = Keys.object(
            "a condition", new Condition(new Reading(""), Comparison.EQUAL, Condition.TRUE), TaskJson::condition);
    private static final Codec<List<Effect>> EFFECTS = new Codec<>(TaskJson::readEffect, TaskJson::writeEffect).list();

    static final Codec<Task> TASK = Keys.object("a task", new Task("", null), TaskJson::task);

    private TaskJson() {}

    public static ObjectNode writeCondition(Condition condition) {
        return (ObjectNode) CONDITION.write(condition);
    }

    private static Task task(Keys keys, Task task) {
        return task.withName(keys.required("name", TEXT, task.name()))
                .withNote(keys.key("note", TEXT, task.note()))
                .withAppeal(appeal(keys, task.appeal()))
                .withMethod(method(keys, task.method()))
                .withContract(contract(keys, task.contract()))
                .withScore(keys.optional("score", MemberJson.SCORE, task.score()));
    }

    private static Appeal appeal(Keys keys, Appeal appeal) {
        return new Appeal(
                keys.key("weight", NUMBER, appeal.weight()),
                keys.key("priority", WHOLE, appeal.priority()),
                keys.key("minScore", NUMBER, appeal.minScore()),
                keys.key("momentum", NUMBER, appeal.momentum()),
                keys.key("cooldown", NUMBER, appeal.cooldown()),
                keys.key("retry", NUMBER, appeal.retry()),
                keys.key("targets", TEXTS, appeal.targets()),
                keys.key("muted", FLAG, appeal.muted()));
    }

    private static Method method(Keys keys, Method method) {
        return method.withKind(keys.key("kind", Codec.keyword(TaskKind.values()), method.kind()))
                .withPreempt(keys.key("preempt", FLAG, method.preempt()))
                .withAttempts(keys.key("attempts", WHOLE, method.attempts()))
                .withSteps(keys.key("steps", CALLS, method.steps()))
                .withOptions(keys.key("options", CALLS, method.options()))
                .withAction(keys.key("action", TEXT, method.action()))
                .withArgs(keys.key("args", ARGS, method.args()))
                .withCost(keys.key("cost", NUMBER, method.cost()));
    }

    private static Contract contract(Keys keys, Contract contract) {
        return contract.withTimeout(keys.optional("timeout", NUMBER, contract.timeout()))
                .withInterruptible(keys.key("interruptible", FLAG, contract.interruptible()))
                .withHelper(keys.optional("helper", FLAG, contract.helper()))
                .withPre(keys.key("pre", CONDITION.list(), contract.pre()))
                .withDuring(keys.key("while", CONDITION.list(), contract.during()))
                .withPost(keys.key("post", CONDITION.list(), contract.post()))
                .withEffects(keys.key("effects", EFFECTS, contract.effects()));
    }

    private static Condition condition(Keys keys, Condition condition) {
        return new Condition(
                MemberJson.reading(keys, condition.reading()),
                keys.key("op", Codec.keyword(Comparison.values()), condition.op()),
                requireNonNull(keys.literal("value", VALUE, condition.value())));
    }

    private static Call readCall(Node node) {
        if (!node.json().isTextual() && !node.json().isObject()) {
            throw node.expected("a task's name, or {\"task\", \"args\"}");
        }
        return node.json().isTextual() ? new Call(node.text(), "") : CALL.read(node);
    }

    private static Effect readEffect(Node node) {
        Fields fields = node.fields().only("an effect", List.of("input", "add", "set"));
        boolean adds = fields.written("add") != null;
        if (adds == (fields.written("set") != null)) {
            throw node.wrong("an effect has either \"add\" or \"set\"");
        }
        return new Effect(fields.required("input").text(), adds, VALUE.read(fields.required(adds ? "add" : "set")));
    }

    private static JsonNode writeEffect(Effect effect) {
        return new JsonObject()
                .put("input", effect.input())
                .put(effect.adds() ? "add" : "set", VALUE.write(effect.value()))
                .json();
    }
}
