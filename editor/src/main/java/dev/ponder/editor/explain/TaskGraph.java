package dev.ponder.editor.explain;

import static java.util.stream.Collectors.joining;

import dev.ponder.design.Task;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The part of a design's task network that lies around one task: a box for each task, with a row for each of its conditions, steps,
 * options and actions alongside. A row leads to the task that it runs, or to the helpers that may serve it.
 *
 * @param leftOut how many tasks of the design it does not have
 */
public record TaskGraph(List<Box> boxes, int leftOut) {
    /** With more than this, boxes would be too small to read. */
    public static final int MAX_BOXES = 14;

    private static final int MAX_ROWS = 12;

    /** What a row stands for. */
    public enum Role {
        CONDITION,
        STEP,
        OPTION,
        DURING
    }

    /**
     * One task.
     *
     * @param detail its kind and what it picks, in words
     * @param hidden how many tasks that it is joined to are left out
     */
    public record Box(int task, String name, String detail, List<Row> rows, int hidden) {}

    /** The tasks are those of the graph that it is joined to. */
    public record Row(Role role, String text, List<Integer> tasks) {}

    /** Takes the task to start from, or -1 for the first goal, and the tasks to keep first if not all fit. */
    public static TaskGraph around(Scorer scorer, int focus, Set<Integer> preferred) {
        CompiledTask[] tasks = scorer.compiled().tasks();
        HelperLinks helpers = new HelperLinks(tasks);
        List<List<Row>> rows =
                Stream.of(tasks).map(task -> rows(task, tasks, helpers)).toList();
        List<Set<Integer>> neighbours = Stream.<Set<Integer>>generate(LinkedHashSet::new)
                .limit(tasks.length)
                .toList();
        for (int task = 0; task < tasks.length; task++) {
            for (Row row : rows.get(task)) {
                neighbours.get(task).addAll(row.tasks);
            }
        }
        for (int task = 0; task < tasks.length; task++) {
            for (int other : List.copyOf(neighbours.get(task))) {
                neighbours.get(other).add(task);
            }
        }
        Set<Integer> shown = tasks.length <= MAX_BOXES
                ? IntStream.range(0, tasks.length).boxed().collect(Collectors.toSet())
                : nearest(Math.max(0, focus), neighbours, preferred);
        List<Box> boxes = shown.stream()
                .sorted()
                .map(task -> new Box(
                        task,
                        tasks[task].name(),
                        detail(scorer.design().tasks().get(task)),
                        within(rows.get(task), shown),
                        (int) neighbours.get(task).stream()
                                .filter(other -> !shown.contains(other))
                                .count()))
                .toList();
        return new TaskGraph(boxes, tasks.length - boxes.size());
    }

    /** Goes breadth first, and to the preferred tasks before others at the same distance. */
    private static Set<Integer> nearest(int focus, List<Set<Integer>> neighbours, Set<Integer> preferred) {
        Set<Integer> shown = new HashSet<>(Set.of(focus));
        for (List<Integer> ring = List.of(focus); !ring.isEmpty(); shown.addAll(ring)) {
            ring = ring.stream()
                    .flatMap(task -> neighbours.get(task).stream())
                    .filter(task -> !shown.contains(task))
                    .distinct()
                    .sorted(Comparator.comparing(task -> !preferred.contains(task)))
                    .limit(MAX_BOXES - shown.size())
                    .toList();
        }
        return shown;
    }

    private static List<Row> rows(CompiledTask task, CompiledTask[] tasks, HelperLinks helpers) {
        List<Row> rows = new ArrayList<>();
        for (CompiledCondition condition : task.rules().needs()) {
            List<Integer> serving = helpers.of(condition).stream()
                    .filter(helper -> helper != task.index())
                    .toList();
            if (condition != task.rules().finiteCost()) {
                boolean kept = Arrays.asList(task.rules().invariants()).contains(condition);
                rows.add(new Row(Role.CONDITION, (kept ? "while " : "if ") + condition.label(), serving));
            } else if (!serving.isEmpty()) {
                rows.add(new Row(Role.CONDITION, "its cost", serving));
            }
        }
        boolean chooses = task.kind() == TaskKind.ABSTRACT;
        int[] children = task.body().children();
        for (int i = 0; i < children.length; i++) {
            String lead = chooses ? (i == 0 ? "try " : "or ") : (i + 1) + ". ";
            rows.add(
                    new Row(chooses ? Role.OPTION : Role.STEP, lead + tasks[children[i]].name(), List.of(children[i])));
        }
        for (int beside : task.body().during()) {
            rows.add(new Row(Role.DURING, "alongside " + tasks[beside].name(), List.of(beside)));
        }
        return rows;
    }

    /** Keeps the joins to tasks that are shown, and makes one row of all past the limit. */
    private static List<Row> within(List<Row> all, Set<Integer> shown) {
        List<Row> rows = new ArrayList<>(all);
        if (rows.size() > MAX_ROWS) {
            List<Row> rest = rows.subList(MAX_ROWS - 1, rows.size());
            Row more = new Row(
                    rest.get(0).role,
                    rest.size() + " more",
                    rest.stream().flatMap(row -> row.tasks.stream()).distinct().toList());
            rest.clear();
            rows.add(more);
        }
        return rows.stream()
                .map(row -> new Row(
                        row.role,
                        row.text,
                        row.tasks.stream().filter(shown::contains).toList()))
                .toList();
    }

    private static String detail(Task task) {
        String kind =
                task.body().kind() == TaskKind.SIMPLE ? "" : task.body().kind().word();
        String targets = task.targets().isEmpty()
                ? ""
                : (task.isGoal() ? "for " : "picks ") + String.join(" or ", task.targets());
        return Stream.of(task.isGoal() ? "goal" : "", kind, targets)
                .filter(part -> !part.isEmpty())
                .collect(joining(", "));
    }
}
