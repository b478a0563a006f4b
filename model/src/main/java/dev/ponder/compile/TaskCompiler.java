package dev.ponder.compile;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.design.Catalog;
import dev.ponder.design.Place;
import dev.ponder.design.Problem;
import dev.ponder.design.Section;
import dev.ponder.design.Severity;
import dev.ponder.design.Subtask;
import dev.ponder.design.Task;
import dev.ponder.design.TaskBody;
import dev.ponder.design.TaskRules;
import dev.ponder.file.JsonText;
import dev.ponder.program.Args;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledPick;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Expression;
import dev.ponder.program.TaskKind;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compiles tasks. One that has errors, leads to a loop or nests too deep keeps only its name and kind. */
final class TaskCompiler {
    final List<Problem> warnings = new ArrayList<>();

    private final Catalog catalog;
    private final RuleCompiler rules;
    private final List<Task> tasks;
    private final Map<String, Args> argsByJson = new HashMap<>(Map.of("", Args.NONE));

    TaskCompiler(Catalog catalog, RuleCompiler rules) {
        this.catalog = catalog;
        this.rules = rules;
        tasks = catalog.design().tasks();
    }

    CompiledTask compile(int index, @Nullable CompiledPick pick, boolean broken) {
        Task task = tasks.get(index);
        boolean sound = !broken && (task.pick() == null || pick != null);
        TaskBody body = sound ? task.body() : TaskBody.DEFAULT;
        Expression cost = rules.cost(body);
        CompiledTask.Rules its = rules.compile(sound ? task.rules() : TaskRules.NONE, rules.finite(cost, body));
        for (CompiledCondition post : its.post()) {
            if (post.isFormula()) {
                warnings.add(
                        new Problem(
                                Severity.WARNING,
                                new Place(Section.TASK, index),
                                "post: " + Names.quoted(post.label())
                                        + " promises the planner nothing, as it is not one input or measure against a constant; use \"effects\""));
            }
        }
        return new CompiledTask(
                index,
                task.name(),
                task.body().kind(),
                task.isGoal(),
                InputCompiler.goalOption(catalog, task),
                its.effects().length > 0 && catalog.isHelper(task),
                sound && Contradiction.among(List.of(its.needs())).isEmpty(),
                pick,
                body(task, body, cost),
                its);
    }

    private CompiledTask.Body body(Task task, TaskBody body, Expression cost) {
        return new CompiledTask.Body(
                task.action(),
                args(body.args()),
                cost,
                positions(body.subtasks()),
                args(body.subtasks()),
                positions(body.during()),
                args(body.during()),
                body.attempts(),
                body.preempt() && body.kind() == TaskKind.ABSTRACT,
                task.isGoal() && task.settings().replan(),
                Objects.requireNonNullElse(task.rules().timeout(), Double.POSITIVE_INFINITY),
                task.rules().interruptible(),
                task.isGoal() ? 0 : Math.max(0, task.settings().cooldown()));
    }

    private int[] positions(List<Subtask> calls) {
        return calls.stream()
                .mapToInt(call -> catalog.indexOf(Section.TASK, call.task()))
                .toArray();
    }

    private Args[] args(List<Subtask> calls) {
        return calls.stream()
                .map(call -> args(
                        call.args().isEmpty()
                                ? requireNonNull(catalog.task(call.task()))
                                        .body()
                                        .args()
                                : call.args()))
                .toArray(Args[]::new);
    }

    private Args args(String json) {
        return argsByJson.computeIfAbsent(
                json, text -> new Args(plain(new JsonText("args", text).value().json())));
    }

    private static @Nullable Object plain(JsonNode json) {
        if (json.isObject()) {
            Map<String, @Nullable Object> entries = new LinkedHashMap<>();
            json.properties().forEach(entry -> entries.put(entry.getKey(), plain(entry.getValue())));
            return Collections.unmodifiableMap(entries);
        }
        if (json.isArray()) {
            List<@Nullable Object> items = new ArrayList<>();
            json.forEach(item -> items.add(plain(item)));
            return Collections.unmodifiableList(items);
        }
        return json.isNumber()
                ? (Object) json.doubleValue()
                : json.isBoolean() ? json.booleanValue() : json.textValue();
    }
}
