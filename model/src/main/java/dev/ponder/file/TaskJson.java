package dev.ponder.file;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.design.Appeal;
import dev.ponder.design.Call;
import dev.ponder.design.Condition;
import dev.ponder.design.Contract;
import dev.ponder.design.Effect;
import dev.ponder.design.Method;
import dev.ponder.design.Task;
import dev.ponder.program.Comparison;
import dev.ponder.program.TaskKind;
import java.util.List;

/** Tasks, with the keys of scoring and of planning. */
public final class TaskJson {
    private static final List<String> KEYS = List.of(
            "name note weight priority minScore momentum cooldown retry targets muted kind preempt attempts steps options action args cost timeout interruptible helper pre while post effects score"
                    .split(" "));
    private static final List<String> CONDITION_KEYS =
            List.of("input", "measure", "to", "from", "period", "op", "value");

    private TaskJson() {}

    static Task read(Node node) {
        Fields fields = node.fields().only("a task", KEYS);
        return new Task(
                fields.required("name").text(),
                fields.text("note"),
                fields.optional("score", MemberJson::readScore),
                readAppeal(fields),
                readMethod(fields),
                readContract(fields));
    }

    private static Appeal readAppeal(Fields fields) {
        Appeal unset = Appeal.DEFAULT;
        return new Appeal(
                fields.number("weight", unset.weight()),
                fields.optional("priority", Node::whole, unset.priority()),
                fields.number("minScore", unset.minScore()),
                fields.number("momentum", unset.momentum()),
                fields.number("cooldown", unset.cooldown()),
                fields.number("retry", unset.retry()),
                fields.list("targets", Node::text),
                fields.flag("muted", false));
    }

    private static Method readMethod(Fields fields) {
        Method unset = Method.DEFAULT;
        return new Method(
                fields.optional("kind", word -> word.keyword(TaskKind.values()), unset.kind()),
                fields.text("action"),
                readArgs(fields),
                fields.number("cost", unset.cost()),
                fields.list("steps", TaskJson::readCall),
                fields.optional("attempts", Node::whole, unset.attempts()),
                fields.list("options", TaskJson::readCall),
                fields.flag("preempt", false));
    }

    private static Call readCall(Node node) {
        if (node.json().isTextual()) {
            return new Call(node.text(), "");
        }
        if (!node.json().isObject()) {
            throw node.expected("a task's name, or {\"task\", \"args\"}");
        }
        Fields fields = node.fields().only("a step or option", List.of("task", "args"));
        return new Call(fields.required("task").text(), readArgs(fields));
    }

    private static String readArgs(Fields fields) {
        return fields.optional("args", args -> JsonLayout.line(args.json()), "");
    }

    private static Contract readContract(Fields fields) {
        return new Contract(
                fields.list("pre", TaskJson::readCondition),
                fields.list("while", TaskJson::readCondition),
                fields.list("post", TaskJson::readCondition),
                fields.list("effects", TaskJson::readEffect),
                fields.optional("timeout", Node::number),
                fields.flag("interruptible", true),
                fields.optional("helper", Node::flag));
    }

    private static Condition readCondition(Node node) {
        Fields fields = node.fields().only("a condition", CONDITION_KEYS);
        Node value = fields.written("value");
        return new Condition(
                MemberJson.readReading(fields),
                fields.optional("op", word -> word.keyword(Comparison.values()), Comparison.EQUAL),
                value == null ? Condition.TRUE : ValueJson.read(value));
    }

    private static Effect readEffect(Node node) {
        Fields fields = node.fields().only("an effect", List.of("input", "add", "set"));
        boolean adds = fields.written("add") != null;
        if (adds == (fields.written("set") != null)) {
            throw node.wrong("an effect has either \"add\" or \"set\"");
        }
        return new Effect(fields.required("input").text(), adds, ValueJson.read(fields.required(adds ? "add" : "set")));
    }

    static JsonNode write(Task task) {
        JsonObject out = new JsonObject().put("name", task.name()).named(task);
        writeAppeal(task.appeal(), out);
        writeMethod(task.method(), out);
        writeContract(task.contract(), out);
        return out.optional("score", task.score(), MemberJson::writeScore).json();
    }

    private static void writeAppeal(Appeal appeal, JsonObject out) {
        Appeal unset = Appeal.DEFAULT;
        out.number("weight", appeal.weight(), unset.weight())
                .number("priority", appeal.priority(), unset.priority())
                .number("minScore", appeal.minScore(), unset.minScore())
                .number("momentum", appeal.momentum(), unset.momentum())
                .number("cooldown", appeal.cooldown(), unset.cooldown())
                .number("retry", appeal.retry(), unset.retry())
                .list("targets", appeal.targets(), TextNode::new)
                .flag("muted", appeal.muted(), false);
    }

    private static void writeMethod(Method method, JsonObject out) {
        Method unset = Method.DEFAULT;
        out.keyword("kind", method.kind(), unset.kind())
                .flag("preempt", method.preempt(), false)
                .number("attempts", method.attempts(), unset.attempts())
                .list("steps", method.steps(), TaskJson::writeCall)
                .list("options", method.options(), TaskJson::writeCall)
                .text("action", method.action());
        writeArgs(method.args(), out).number("cost", method.cost(), unset.cost());
    }

    private static JsonNode writeCall(Call call) {
        return call.args().isEmpty()
                ? new TextNode(call.task())
                : writeArgs(call.args(), new JsonObject().put("task", call.task()))
                        .json();
    }

    private static JsonObject writeArgs(String args, JsonObject out) {
        return args.isEmpty()
                ? out
                : out.put("args", new JsonText("args", args).value().json());
    }

    private static void writeContract(Contract contract, JsonObject out) {
        out.optional("timeout", contract.timeout(), DoubleNode::new)
                .flag("interruptible", contract.interruptible(), true)
                .optional("helper", contract.helper(), BooleanNode::valueOf)
                .list("pre", contract.pre(), TaskJson::writeCondition)
                .list("while", contract.during(), TaskJson::writeCondition)
                .list("post", contract.post(), TaskJson::writeCondition)
                .list("effects", contract.effects(), TaskJson::writeEffect);
    }

    public static ObjectNode writeCondition(Condition condition) {
        return MemberJson.writeReading(condition.reading(), new JsonObject())
                .keyword("op", condition.op(), Comparison.EQUAL)
                .optional(
                        "value", condition.value().equals(Condition.TRUE) ? null : condition.value(), ValueJson::write)
                .json();
    }

    private static JsonNode writeEffect(Effect effect) {
        return new JsonObject()
                .put("input", effect.input())
                .put(effect.adds() ? "add" : "set", ValueJson.write(effect.value()))
                .json();
    }
}
