package dev.ponder.editor.edit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Subtask;
import dev.ponder.design.Task;
import dev.ponder.design.TaskBody;
import dev.ponder.design.TaskSimulation;
import dev.ponder.file.JsonLayout;
import dev.ponder.file.JsonText;
import dev.ponder.program.TaskKind;
import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Edits a task's HTN decomposition: its kind, its steps or options, and their args. */
public final class TaskBodyEdits {
    /** How many lists and objects of a design file are around the args of a step. */
    private static final int NESTING_OF_ARGS = 5;

    private TaskBodyEdits() {}

    /** Changes a task's kind. Steps become options or the reverse. Settings that no longer apply are dropped, also in callers. */
    public static Design withKind(Design design, Place place, TaskKind kind) {
        Task task = design.tasks().get(place.index());
        TaskBody old = task.body();
        TaskBody unset = TaskBody.DEFAULT;
        TaskBody simple = kind == TaskKind.SIMPLE ? old : unset;
        Design changed = design.replace(
                place,
                task.withSimulation(kind == TaskKind.SIMPLE ? task.simulation() : TaskSimulation.NONE)
                        .withBody(new TaskBody(
                                kind,
                                simple.action(),
                                simple.args(),
                                simple.cost(),
                                simple.costFormula(),
                                kind.hasSteps() ? old.subtasks() : List.of(),
                                kind == TaskKind.RECURSIVE ? old.attempts() : unset.attempts(),
                                kind == TaskKind.ABSTRACT ? old.subtasks() : List.of(),
                                kind == TaskKind.ABSTRACT && old.preempt(),
                                old.during())));
        return kind == TaskKind.SIMPLE
                ? changed
                : changed.withTasks(changed.tasks().stream()
                        .map(caller -> caller.withBody(caller.body()
                                .withSteps(withoutArgs(caller.body().steps(), task))
                                .withOptions(withoutArgs(caller.body().options(), task))))
                        .toList());
    }

    private static List<Subtask> withoutArgs(List<Subtask> calls, Task called) {
        return calls.stream()
                .map(call -> Names.same(call.task(), called.name()) ? new Subtask(call.task(), "") : call)
                .toList();
    }

    /** Changes the list of a task's steps or options, whichever its kind has. */
    public static Task withCalls(Task task, UnaryOperator<List<Subtask>> change) {
        TaskBody body = task.body();
        List<Subtask> calls = change.apply(body.subtasks());
        boolean asOptions = body.kind() == TaskKind.ABSTRACT;
        return task.withBody(body.withSteps(asOptions ? List.of() : calls).withOptions(asOptions ? calls : List.of()));
    }

    public static Task calling(Task task, String called) {
        return withCalls(
                task,
                calls -> Stream.concat(calls.stream(), Stream.of(new Subtask(called, "")))
                        .toList());
    }

    /** Makes a simple task the last step or option of the one at this place. With no name, it gets one to be replaced. */
    public static Design callingNew(Design design, Place place, String name) {
        EditResult added =
                NewEntries.append(design, Section.TASK, new Task(name.isBlank() ? NewEntries.NEW_STEP : name, null));
        return added.design()
                .replace(
                        place,
                        calling(
                                design.tasks().get(place.index()),
                                added.design()
                                        .tasks()
                                        .get(added.place().index())
                                        .name()));
    }

    /** Makes a new simple task run beside the one at this place. */
    public static Design besideNew(Design design, Place place, String name) {
        EditResult added =
                NewEntries.append(design, Section.TASK, new Task(name.isBlank() ? NewEntries.NEW_STEP : name, null));
        String called = added.design().tasks().get(added.place().index()).name();
        return added.design().replace(place, beside(design.tasks().get(place.index()), called));
    }

    public static Task beside(Task task, String called) {
        return task.withBody(task.body()
                .withDuring(Stream.concat(task.body().during().stream(), Stream.of(new Subtask(called, "")))
                        .toList()));
    }

    /** Sets a cost as it was typed: a number, or else a formula. */
    public static TaskBody withCost(TaskBody body, String typed) {
        OptionalDouble number = Decimals.parse(typed.isBlank() ? "1" : typed);
        return number.isPresent()
                ? body.withCostFormula(null).withCost(number.getAsDouble())
                : body.withCostFormula(typed);
    }

    /** Returns the tasks that this one can run without containing itself, those that are no goals first. */
    public static List<Task> callable(Design design, Task task) {
        Map<String, List<String>> callers = new HashMap<>();
        for (Task caller : design.tasks()) {
            caller.body()
                    .subtasks()
                    .forEach(call -> callers.computeIfAbsent(Names.key(call.task()), unused -> new ArrayList<>())
                            .add(Names.key(caller.name())));
        }
        Set<String> ancestors = new HashSet<>();
        Deque<String> waiting = new ArrayDeque<>(List.of(Names.key(task.name())));
        while (!waiting.isEmpty()) {
            String next = waiting.remove();
            if (ancestors.add(next)) {
                waiting.addAll(callers.getOrDefault(next, List.of()));
            }
        }
        return design.tasks().stream()
                .filter(other -> !ancestors.contains(Names.key(other.name())))
                .sorted(Comparator.comparing(Task::isGoal))
                .toList();
    }

    /**
     * Returns typed args as a design file would give them back.
     *
     * @throws UnreadableException if they are not JSON
     */
    public static String args(String typed) {
        if (typed.isBlank()) {
            return "";
        }
        JsonNode json = new JsonText("args", typed).value().json();
        String line = JsonLayout.line(json);
        // Args that only just keep to the limit of nesting would make a file that cannot be opened.
        new JsonText("args", "[".repeat(NESTING_OF_ARGS) + line + "]".repeat(NESTING_OF_ARGS)).value();
        return json.isNull() ? "" : line;
    }
}
