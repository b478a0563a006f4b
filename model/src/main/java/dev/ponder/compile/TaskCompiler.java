package dev.ponder.compile;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.design.Catalog;
import dev.ponder.design.Section;
import dev.ponder.design.Subtask;
import dev.ponder.design.Task;
import dev.ponder.design.TaskBody;
import dev.ponder.design.TaskRules;
import dev.ponder.file.JsonText;
import dev.ponder.program.Args;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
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
    private final Catalog catalog;
    private final RuleCompiler rules;
    private final List<Task> tasks;
    private final Map<String, Args> argsByJson = new HashMap<>(Map.of("", Args.NONE));

    TaskCompiler(Catalog catalog, RuleCompiler rules) {
        this.catalog = catalog;
        this.rules = rules;
        tasks = catalog.design().tasks();
    }

    CompiledTask compile(int index, boolean sound) {
        Task task = tasks.get(index);
        CompiledTask.Rules its = rules.compile(sound ? task.rules() : TaskRules.NONE);
        List<CompiledCondition> needs = new ArrayList<>(List.of(its.pre()));
        needs.addAll(List.of(its.during()));
        return new CompiledTask(
                index,
                task.name(),
                task.body().kind(),
                task.isGoal(),
                InputCompiler.goalOption(catalog, task),
                its.effects().length > 0 && catalog.isHelper(task),
                sound && Contradiction.among(needs).isEmpty(),
                body(task, sound ? task.body() : TaskBody.DEFAULT),
                its);
    }

    private CompiledTask.Body body(Task task, TaskBody method) {
        List<Subtask> calls = method.subtasks();
        int[] children = calls.stream()
                .mapToInt(call -> catalog.indexOf(Section.TASK, call.task()))
                .toArray();
        Args[] childArgs = new Args[children.length];
        for (int i = 0; i < children.length; i++) {
            String json = calls.get(i).args();
            childArgs[i] = args(json.isEmpty() ? tasks.get(children[i]).body().args() : json);
        }
        return new CompiledTask.Body(
                task.action(),
                args(method.args()),
                method.cost(),
                children,
                childArgs,
                method.attempts(),
                method.preempt() && method.kind() == TaskKind.ABSTRACT,
                Objects.requireNonNullElse(task.rules().timeout(), Double.POSITIVE_INFINITY),
                task.rules().interruptible());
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
