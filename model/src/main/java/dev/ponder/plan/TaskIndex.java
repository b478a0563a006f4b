package dev.ponder.plan;

import dev.ponder.program.Comparison;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Expression;
import dev.ponder.program.Postcondition;
import dev.ponder.program.TaskKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tables about a design's tasks and conditions that do not depend on the state, built once for the planner. */
final class TaskIndex {
    /** A promise, and the inputs of its value that the task which makes it changes. */
    record PostconditionUse(Postcondition promise, BitSet changedInputs) {}

    final CompiledDesign design;
    final CompiledTask[] tasks;
    /** What must hold as each task starts: its pre and its while. */
    final CompiledCondition[][] needs;

    final double[] leastSteps;
    final double[] leastTasks;
    /** Whether a step or option, at any depth, has effects. */
    final boolean[] changesInside;
    /** Whether nothing in the task's tree has needs or effects. */
    final boolean[] inert;

    final boolean[] inHelperTree;

    /** The values that some task makes a promise about, each once. */
    final List<Expression> promisedValues = new ArrayList<>();
    /** For each condition, the position of its value among those, or -1. */
    final int[] promisedValue;
    /** For each input, the positions of the promised values that read it. */
    final int[][] promisedValuesReading;

    final List<PostconditionUse> promises = new ArrayList<>();
    /** For each task, the positions of its promises among those. Equal promises share one. */
    final int[][] promisesOf;

    /** For each input, the tasks that have an effect on it. */
    final int[][] changers;

    private final boolean[] addedTo;
    private final int[] @Nullable [] contributors;

    TaskIndex(CompiledDesign design) {
        this.design = design;
        tasks = design.tasks();
        needs = new CompiledCondition[tasks.length][];
        leastSteps = new double[tasks.length];
        leastTasks = new double[tasks.length];
        changesInside = new boolean[tasks.length];
        inert = new boolean[tasks.length];
        inHelperTree = new boolean[tasks.length];
        promisesOf = new int[tasks.length][];
        addedTo = new boolean[design.inputs().length];
        contributors = new int[design.conditions().length][];

        IdentityHashMap<Expression, Integer> values = new IdentityHashMap<>();
        Map<List<Object>, Integer> known = new HashMap<>();
        for (CompiledTask task : tasks) {
            measure(task.index());
            if (task.helper()) {
                markHelperTree(task.index());
            }
            for (CompiledEffect effect : task.rules().effects()) {
                addedTo[effect.input().index()] |= effect.adds();
            }
            promisesOf[task.index()] = numberPromises(task, values, known);
        }
        changers = changers(design);
        promisedValue = new int[design.conditions().length];
        Arrays.setAll(promisedValue, i -> values.getOrDefault(design.conditions()[i].value(), -1));
        promisedValuesReading = byInput(promisedValues.stream().map(value -> Arrays.stream(value.reads())), design);
    }

    /** Returns, for each input, the tasks that have an effect on it. */
    static int[][] changers(CompiledDesign design) {
        Stream<CompiledEffect[]> effects =
                Arrays.stream(design.tasks()).map(task -> task.rules().effects());
        return byInput(effects.map(its -> Arrays.stream(its).map(CompiledEffect::input)), design);
    }

    private static int[][] byInput(Stream<Stream<CompiledInput>> lists, CompiledDesign design) {
        Stream<int[]> indices =
                lists.map(inputs -> inputs.mapToInt(CompiledInput::index).toArray());
        return invert(indices.toArray(int[][]::new), design.inputs().length);
    }

    /** Takes lists of numbers below a bound, and returns for each number the positions of the lists that have it. */
    static int[][] invert(int[][] lists, int bound) {
        int[] counts = new int[bound];
        for (int[] list : lists) {
            for (int number : list) {
                counts[number]++;
            }
        }
        int[][] inverse = new int[bound][];
        Arrays.setAll(inverse, number -> new int[counts[number]]);
        for (int i = lists.length - 1; i >= 0; i--) {
            for (int number : lists[i]) {
                inverse[number][--counts[number]] = i;
            }
        }
        return inverse;
    }

    /** Returns whether the end of a task could turn a condition from false to true. */
    static boolean achieves(CompiledTask task, CompiledCondition condition) {
        for (Postcondition promise : task.rules().promises()) {
            if (promise.value() == condition.value() && promise.implies(condition, 0)) {
                return true;
            }
        }
        for (CompiledInput input : condition.value().reads()) {
            CompiledEffect effect = effectOn(task, input);
            double number = effect == null ? Double.NaN : effect.value().constant()[0];
            if (effect != null
                    && !Double.isNaN(number)
                    && (condition.value().input() == null
                            || (effect.adds() ? helps(number, condition.op()) : condition.accepts(number)))) {
                return true;
            }
        }
        return false;
    }

    static @Nullable CompiledEffect effectOn(CompiledTask task, CompiledInput input) {
        for (CompiledEffect effect : task.rules().effects()) {
            if (effect.input() == input) {
                return effect;
            }
        }
        return null;
    }

    /** Returns the tasks whose end could lead to a condition, alone or with later additions to a number. */
    int[] contributors(CompiledCondition condition) {
        int[] known = contributors[condition.index()];
        if (known == null) {
            known = Arrays.stream(condition.value().reads())
                    .flatMapToInt(input -> Arrays.stream(changers[input.index()]))
                    .filter(task -> contributes(tasks[task], condition))
                    .distinct()
                    .toArray();
            contributors[condition.index()] = known;
        }
        return known;
    }

    /** Returns whether a condition is on a number that tasks add to. If not, all its contributors achieve it. */
    boolean isOnCounter(CompiledCondition condition) {
        CompiledInput number = condition.value().input();
        return number != null && addedTo[number.index()];
    }

    /** Returns whether any helper could make a difference to a condition that fails without helpers. */
    boolean isHelpable(CompiledCondition condition) {
        for (int task : contributors(condition)) {
            if (inHelperTree[task]) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a plan that holds that much already has room for a task. */
    boolean fits(int task, int steps, int size) {
        return steps + leastSteps[task] <= Planner.MAX_STEPS && size + leastTasks[task] <= Planner.MAX_TASKS;
    }

    private static boolean helps(double amount, Comparison op) {
        return amount != 0 && (!op.needsOrder() || (amount > 0) == op.allowsAbove());
    }

    private boolean contributes(CompiledTask task, CompiledCondition condition) {
        CompiledInput number = condition.value().input();
        CompiledEffect effect = number != null && addedTo[number.index()] ? effectOn(task, number) : null;
        return achieves(task, condition) || (effect != null && (!effect.adds() || changesInside[task.index()]));
    }

    private void measure(int index) {
        if (leastTasks[index] > 0) {
            return;
        }
        CompiledTask task = tasks[index];
        needs[index] = Relevance.needs(task);
        inert[index] = needs[index].length == 0 && task.rules().effects().length == 0;
        boolean choice = task.kind() == TaskKind.ABSTRACT && task.body().children().length > 0;
        double steps = choice ? Double.POSITIVE_INFINITY : 0;
        double size = steps;
        for (int child : task.body().children()) {
            measure(child);
            steps = choice ? Math.min(steps, leastSteps[child]) : steps + leastSteps[child];
            size = choice ? Math.min(size, leastTasks[child]) : size + leastTasks[child];
            changesInside[index] |= changesInside[child] || tasks[child].rules().effects().length > 0;
            inert[index] &= inert[child];
        }
        leastSteps[index] = task.kind() == TaskKind.SIMPLE ? 1 : steps;
        leastTasks[index] = size + 1;
    }

    private void markHelperTree(int task) {
        if (!inHelperTree[task]) {
            inHelperTree[task] = true;
            Arrays.stream(tasks[task].body().children()).forEach(this::markHelperTree);
        }
    }

    private int[] numberPromises(CompiledTask task, Map<Expression, Integer> values, Map<List<Object>, Integer> known) {
        int[] numbers = new int[task.rules().promises().length];
        for (int i = 0; i < numbers.length; i++) {
            Postcondition promise = task.rules().promises()[i];
            if (values.putIfAbsent(promise.value(), values.size()) == null) {
                promisedValues.add(promise.value());
            }
            BitSet changedInputs = new BitSet();
            for (CompiledInput input : promise.value().reads()) {
                changedInputs.set(input.index(), effectOn(task, input) != null);
            }
            numbers[i] = known.computeIfAbsent(
                    Arrays.asList(Arrays.asList(promise.conditions()), changedInputs), key -> promises.size());
            if (numbers[i] == promises.size()) {
                promises.add(new PostconditionUse(promise, changedInputs));
            }
        }
        return numbers;
    }
}
