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
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tables about a design's tasks and conditions that do not depend on the state, built once for the planner. */
final class TaskIndex {
    /** A promise, and the inputs of its value that the task which makes it changes. */
    record PostconditionUse(Postcondition promise, BitSet changedInputs) {}

    final CompiledDesign design;
    final CompiledTask[] tasks;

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

    /** For each condition, the tasks whose picks can give it its target. */
    final int[][] picksAbove;

    /** The conditions of helpers that have the target of whichever task they serve. */
    final BitSet ofServedTarget = new BitSet();

    /** Whether a task reads or changes its target, or a task within it does that has the same. */
    private final boolean[] usesTarget;

    private final boolean[] addedTo;
    private final int[] @Nullable [] contributors;

    TaskIndex(CompiledDesign design) {
        this.design = design;
        tasks = design.tasks();
        usesTarget = new boolean[tasks.length];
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
        int[][] under = new int[tasks.length][0];
        BitSet helperTrees = new BitSet();
        for (int i = 0; design.lookups().picks() && i < tasks.length; i++) {
            if (tasks[i].pick() != null) {
                under[i] = addSameTarget(tasks[i], new BitSet(), new BitSet()).stream()
                        .toArray();
            } else if (tasks[i].helper()) {
                addSameTarget(tasks[i], helperTrees, ofServedTarget);
            }
        }
        picksAbove = invert(under, design.conditions().length);
    }

    /** Returns, for each input, the tasks that have an effect on it. */
    static int[][] changers(CompiledDesign design) {
        Stream<CompiledEffect[]> effects =
                Arrays.stream(design.tasks()).map(task -> task.rules().effects());
        return byInput(
                effects.map(its -> Arrays.stream(its).map(CompiledEffect::input).distinct()), design);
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
        for (CompiledEffect effect : task.rules().effects()) {
            if (GroundCondition.reads(condition.value(), 0, effect.input(), 0) && mayAchieve(effect, condition)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a task has an effect on an input, of the kind that is asked about. */
    static boolean hasEffect(CompiledTask task, @Nullable CompiledInput input, Predicate<CompiledEffect> kind) {
        for (CompiledEffect effect : task.rules().effects()) {
            if (effect.input() == input && kind.test(effect)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether adding an amount moves a number towards meeting a comparison. */
    static boolean helps(double amount, Comparison op) {
        return amount != 0 && (!op.needsOrder() || (amount > 0) == op.allowsAbove());
    }

    /** Returns whether a value is the same throughout every plan, because no task changes what it reads. */
    boolean isFixed(Expression value) {
        for (CompiledInput input : value.reads()) {
            if (changers[input.index()].length > 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether a helper does the same for every target, in a design where steps can have different ones. */
    boolean suitsAnyTarget(CompiledTask helper) {
        return design.lookups().picks() && helper.pick() == null && !usesTarget[helper.index()];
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

    /** Returns whether any helper could make a difference to a condition: itself, or through the formula of an effect. */
    boolean isHelpable(CompiledCondition condition) {
        for (int task : contributors(condition)) {
            boolean possible = inHelperTree[task];
            for (CompiledEffect effect : tasks[task].rules().effects()) {
                possible |= !isFixed(effect.value());
            }
            if (possible) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a plan that holds that much already has room for a task. */
    boolean fits(int task, int steps, int size) {
        return steps + leastSteps[task] <= Planner.MAX_STEPS && size + leastTasks[task] <= Planner.MAX_TASKS;
    }

    private static boolean mayAchieve(CompiledEffect effect, CompiledCondition condition) {
        if (!effect.isConstant() || condition.isFormula()) {
            return true;
        }
        double number = effect.value().constant()[0];
        return !Double.isNaN(number)
                && (condition.value().input() == null
                        || (effect.adds() ? helps(number, condition.op()) : condition.accepts(number)));
    }

    private boolean contributes(CompiledTask task, CompiledCondition condition) {
        return achieves(task, condition)
                || (isOnCounter(condition)
                        && hasEffect(
                                task,
                                condition.value().input(),
                                effect -> !effect.adds() || changesInside[task.index()]));
    }

    /** Adds the conditions on a task's target, and those of the tasks within it that have the same. */
    private BitSet addSameTarget(CompiledTask task, BitSet seen, BitSet conditions) {
        seen.set(task.index());
        for (CompiledCondition condition : task.rules().needs()) {
            conditions.set(condition.index(), PredictedState.slotOf(condition, 1) == 1);
        }
        for (int child : task.body().children()) {
            if (tasks[child].pick() == null && !seen.get(child)) {
                addSameTarget(tasks[child], seen, conditions);
            }
        }
        return conditions;
    }

    private static boolean usesOwnTarget(CompiledTask.Rules rules) {
        return Stream.of(rules.needs(), rules.post())
                        .flatMap(Arrays::stream)
                        .anyMatch(condition ->
                                !condition.ofGoalTarget() && condition.value().readsOwnTarget())
                || Arrays.stream(rules.effects())
                        .anyMatch(effect -> PredictedState.slotOf(effect, 1) == 1
                                || effect.value().readsOwnTarget());
    }

    private void measure(int index) {
        if (leastTasks[index] > 0) {
            return;
        }
        CompiledTask task = tasks[index];
        usesTarget[index] = design.lookups().picks() && usesOwnTarget(task.rules());
        inert[index] = task.rules().needs().length == 0 && task.rules().effects().length == 0;
        boolean choice = task.kind() == TaskKind.ABSTRACT && task.body().children().length > 0;
        double steps = choice ? Double.POSITIVE_INFINITY : 0;
        double size = steps;
        for (int child : task.body().children()) {
            measure(child);
            steps = choice ? Math.min(steps, leastSteps[child]) : steps + leastSteps[child];
            size = choice ? Math.min(size, leastTasks[child]) : size + leastTasks[child];
            changesInside[index] |= changesInside[child] || tasks[child].rules().effects().length > 0;
            inert[index] &= inert[child];
            usesTarget[index] |= usesTarget[child] && tasks[child].pick() == null;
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
                changedInputs.set(input.index(), hasEffect(task, input, effect -> true));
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
