package dev.ponder.editor.edit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.design.Call;
import dev.ponder.design.Design;
import dev.ponder.design.Method;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.file.JsonLayout;
import dev.ponder.file.JsonText;
import dev.ponder.program.TaskKind;
import dev.ponder.text.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Edits of how a task is carried out: its kind, its steps or options, and args. */
public final class Methods {
    /** How many lists and objects of a design file are around the args of a step. */
    private static final int NESTING_OF_ARGS = 5;

    private Methods() {}

    /** Changes a task's kind. Steps become options or the reverse, and whatever the new kind has no use for goes, be it in other tasks. */
    public static Design withKind(Design design, Place place, TaskKind kind) {
        Task task = design.tasks().get(place.index());
        Method old = task.method();
        Method unset = Method.DEFAULT;
        Method simple = kind == TaskKind.SIMPLE ? old : unset;
        Design changed = Structure.replace(
                design,
                place,
                task.withMethod(new Method(
                        kind,
                        simple.action(),
                        simple.args(),
                        simple.cost(),
                        kind.hasSteps() ? old.calls() : List.of(),
                        kind == TaskKind.RECURSIVE ? old.attempts() : unset.attempts(),
                        kind == TaskKind.ABSTRACT ? old.calls() : List.of(),
                        kind == TaskKind.ABSTRACT && old.preempt())));
        return kind == TaskKind.SIMPLE
                ? changed
                : changed.withTasks(changed.tasks().stream()
                        .map(caller -> caller.withMethod(caller.method()
                                .withSteps(withoutArgs(caller.method().steps(), task))
                                .withOptions(withoutArgs(caller.method().options(), task))))
                        .toList());
    }

    private static List<Call> withoutArgs(List<Call> calls, Task called) {
        return calls.stream()
                .map(call -> Names.same(call.task(), called.name()) ? new Call(call.task(), "") : call)
                .toList();
    }

    /** Changes the list of a task's steps or options, whichever its kind has. */
    public static Task withCalls(Task task, UnaryOperator<List<Call>> change) {
        Method method = task.method();
        List<Call> calls = change.apply(method.calls());
        boolean asOptions = method.kind() == TaskKind.ABSTRACT;
        return task.withMethod(
                method.withSteps(asOptions ? List.of() : calls).withOptions(asOptions ? calls : List.of()));
    }

    public static Task calling(Task task, String called) {
        return withCalls(
                task,
                calls -> Stream.concat(calls.stream(), Stream.of(new Call(called, "")))
                        .toList());
    }

    /** Makes a simple task the last step or option of the one at this place. With no name, it gets one to be replaced. */
    public static Design callingNew(Design design, Place place, String name) {
        Edited added = Entries.append(design, Section.TASK, new Task(name.isBlank() ? Entries.NEW_STEP : name, null));
        return Structure.replace(
                added.design(),
                place,
                calling(
                        design.tasks().get(place.index()),
                        added.design().tasks().get(added.place().index()).name()));
    }

    /** Returns the tasks that this one can run without containing itself, those that are no goals first. */
    public static List<Task> callable(Design design, Task task) {
        Map<String, List<String>> callers = new HashMap<>();
        for (Task caller : design.tasks()) {
            caller.method()
                    .calls()
                    .forEach(call -> callers.computeIfAbsent(Names.key(call.task()), unused -> new ArrayList<>())
                            .add(Names.key(caller.name())));
        }
        Set<String> around = new HashSet<>();
        Deque<String> waiting = new ArrayDeque<>(List.of(Names.key(task.name())));
        while (!waiting.isEmpty()) {
            String next = waiting.remove();
            if (around.add(next)) {
                waiting.addAll(callers.getOrDefault(next, List.of()));
            }
        }
        return design.tasks().stream()
                .filter(other -> !around.contains(Names.key(other.name())))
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
