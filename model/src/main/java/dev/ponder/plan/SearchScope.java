package dev.ponder.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The tasks and conditions that matter to one search, and what each task weighs. */
final class SearchScope {
    /**
     * A plan's weight is one whole number that orders plans by cost, then by steps, then by how many helpers are not simple
     * tasks. The last keeps helpers that cost nothing from being added without end.
     */
    private static final double STEP_WEIGHT = 1024;

    private static final double COST_WEIGHT = 512 * STEP_WEIGHT;

    final Agenda agenda;
    final TaskIndex index;
    final PredictedState state;
    final Budget work;
    /** The tasks that a plan can hold. */
    final BitSet tasks = new BitSet();
    /** In the order of the design. */
    final CompiledTask[] helpers;
    /** Heuristics number the conditions by their position here. */
    final List<CompiledCondition> conditions = new ArrayList<>();
    /** The inputs that those conditions read and those tasks change. */
    final BitSet variables = new BitSet();

    /** Those whose whole tree it has, and which an abstract task that is free to choose may take. */
    final BitSet whole = new BitSet();
    /** For each of its tasks, the numbers of the conditions that the task's own end could turn true. */
    final BitSet[] achieved;
    /** Whether a task was left out only because no plan has room for it. */
    boolean cut;

    private final RelaxedReachability reachability;
    private final IdentityHashMap<CompiledCondition, Integer> numbers = new IdentityHashMap<>();
    private final double[] weights;
    private double costUnit;

    SearchScope(Agenda agenda, RelaxedReachability reachability, PredictedState state, Budget work) {
        this.agenda = agenda;
        this.reachability = reachability;
        this.state = state;
        this.work = work;
        index = agenda.index();
        achieved = new BitSet[index.tasks.length];
        weights = new double[index.tasks.length];
        addAgenda();
        BitSet helping = new BitSet();
        for (int number = 0; number < conditions.size(); number++) {
            for (int task : index.contributors(conditions.get(number))) {
                work.spend(4);
                if (index.tasks[task].helper() && !agenda.problem().avoided.get(task) && addTree(task)) {
                    helping.set(task);
                }
            }
        }
        helpers = helping.stream().mapToObj(task -> index.tasks[task]).toArray(CompiledTask[]::new);
        BitSet read = new BitSet();
        for (int number = 0; number < conditions.size(); number++) {
            CompiledCondition condition = conditions.get(number);
            for (CompiledInput input : condition.value().reads()) {
                read.set(input.index());
            }
            for (int task : index.contributors(condition)) {
                if (tasks.get(task) && TaskIndex.achieves(index.tasks[task], condition)) {
                    achieved[task].set(number);
                }
            }
        }
        variables.and(read);
        work.spend(20L * (tasks.cardinality() + conditions.size()));
    }

    /** Returns its tasks that have an effect on an input. */
    List<CompiledTask> changers(CompiledInput input) {
        IntStream all = Arrays.stream(index.changers[input.index()]);
        return all.filter(tasks::get).mapToObj(task -> index.tasks[task]).collect(Collectors.toList());
    }

    int number(CompiledCondition condition) {
        return requireNonNull(numbers.get(condition));
    }

    /** Returns what the start of an item adds to a plan's weight. */
    double weightOf(AgendaItem item) {
        if (item.task.kind() == TaskKind.SIMPLE) {
            return leastWeight(item.task);
        }
        return item.helped != null && !item.started ? 1 : 0;
    }

    /** Returns the least that the steps in a task's tree weigh. */
    double leastWeight(CompiledTask task) {
        if (weights[task.index()] == 0) {
            boolean choice = task.kind() == TaskKind.ABSTRACT;
            double least = choice ? Double.POSITIVE_INFINITY : 0;
            for (int child : task.body().children()) {
                double weight = whole.get(child) ? leastWeight(index.tasks[child]) : Double.POSITIVE_INFINITY;
                least = choice ? Math.min(least, weight) : least + weight;
            }
            if (task.kind() == TaskKind.SIMPLE) {
                least = billionths(task) / Math.max(1, costUnit) * COST_WEIGHT + STEP_WEIGHT;
            }
            // One more is stored, so that 0 means not yet known.
            weights[task.index()] = least + 1;
        }
        return weights[task.index()] - 1;
    }

    /** Returns the greatest common divisor of two whole numbers. */
    static double gcd(double one, double other) {
        return other == 0 ? Math.abs(one) : gcd(other, one % other);
    }

    private static double billionths(CompiledTask task) {
        return Math.rint(Math.min(task.body().cost(), 1e100) * 1e9);
    }

    private void addAgenda() {
        for (AgendaItem around = agenda.first(); around != null; around = around.parent) {
            addConditions(around.task.rules().during());
        }
        agenda.walk(agenda.first(), null, new Agenda.Visitor() {
            @Override
            public void start(AgendaItem item) {
                if (!item.started) {
                    addConditions(index.needs[item.task.index()]);
                }
            }

            @Override
            public void choose(CompiledTask task) {
                Arrays.stream(task.body().children()).forEach(SearchScope.this::addTree);
            }

            @Override
            public void end(CompiledTask task) {
                add(task);
            }
        });
    }

    /** Returns whether the task can be used. */
    private boolean addTree(int task) {
        if (!whole.get(task) && reachability.canUse(task)) {
            if (!index.fits(task, 0, 0)) {
                cut = true;
                return false;
            }
            whole.set(task);
            add(index.tasks[task]);
            addConditions(index.needs[task]);
            Arrays.stream(index.tasks[task].body().children()).forEach(this::addTree);
        }
        return whole.get(task);
    }

    private void add(CompiledTask task) {
        if (!tasks.get(task.index())) {
            tasks.set(task.index());
            achieved[task.index()] = new BitSet();
            costUnit = task.kind() == TaskKind.SIMPLE ? gcd(costUnit, billionths(task)) : costUnit;
            for (CompiledEffect effect : task.rules().effects()) {
                variables.set(effect.input().index());
            }
        }
    }

    private void addConditions(CompiledCondition[] some) {
        for (CompiledCondition condition : some) {
            if (numbers.putIfAbsent(condition, conditions.size()) == null) {
                conditions.add(condition);
            }
        }
    }
}
