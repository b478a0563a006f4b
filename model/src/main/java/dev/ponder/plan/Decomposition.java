package dev.ponder.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.TaskKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * HTN decomposition of the goal's own tree, depth first, which tries its options in the order of preference. It adds no helpers. A
 * condition that only a helper could meet counts as met, and the decomposition then {@link #needsHelpers}.
 */
final class Decomposition {
    enum Status {
        RUNNING,
        COMPLETE,
        /** The options taken so far lead to no plan. */
        FAILED
    }

    /** An abstract task, the option that it has taken, and what to go back to for the next. */
    private static final class Choice {
        @Nullable
        AgendaItem item;

        int option;
        int mark;
        int size;
        int steps;
        boolean needsHelpers;
    }

    private static final int TASKS_PER_STEP = 64;

    final Plan plan = new Plan();
    int choiceCount;
    boolean needsHelpers;
    /** Whether a task was left out only because the plan would have grown too long. */
    boolean cut;

    private final TaskIndex index;
    private final RelaxedReachability reachability;
    private final PredictedState state;
    private final Budget work;
    private final List<Choice> choices = new ArrayList<>();
    private PlanningProblem problem = new PlanningProblem();
    private @Nullable AgendaItem next;
    private int steps;
    /** Whether the next item is an option that has been found able to start. */
    private boolean checked;

    Decomposition(TaskIndex index, InitialState initial, RelaxedReachability reachability, Budget work) {
        this.index = index;
        this.reachability = reachability;
        this.work = work;
        state = new PredictedState(index, initial);
    }

    void start(PlanningProblem newProblem, AgendaItem first) {
        problem = newProblem;
        next = first;
        state.reset();
        plan.copy(problem.underway);
        choiceCount = 0;
        steps = 0;
        needsHelpers = problem.steps != null;
        cut = false;
        checked = false;
    }

    /** Returns the option that an item has taken, if it is among that many first choices, or else -1. */
    int optionOf(AgendaItem item, int firstChoices) {
        return item.choice < firstChoices && choices.get(item.choice).item == item
                ? choices.get(item.choice).option
                : -1;
    }

    Status step() {
        AgendaItem item = next;
        for (int i = 0; i < TASKS_PER_STEP && item != null; i++) {
            if (!item.started && !checked && !canStart(item)) {
                return Status.FAILED;
            }
            checked = item.isChoice();
            if (!item.started) {
                item.addTo(plan);
                steps += item.task.kind() == TaskKind.SIMPLE ? 1 : 0;
            }
            item = checked ? nextOption(push(item)) : item.childCount() > 0 ? item.child(0, index.tasks) : finish(item);
            if (checked && item == null) {
                return Status.FAILED;
            }
        }
        next = item;
        return item == null ? Status.COMPLETE : Status.RUNNING;
    }

    /** Keeps that many choices, and takes the next option of the last of them that has one. Returns false if none has. */
    boolean backtrack(int kept) {
        for (choiceCount = kept; choiceCount > 0; ) {
            Choice choice = choices.get(choiceCount - 1);
            state.undoTo(choice.mark);
            plan.truncate(choice.size);
            steps = choice.steps;
            next = nextOption(choice);
            if (next != null) {
                checked = true;
                return true;
            }
        }
        return false;
    }

    /** Ends an item and each that ends with it, and returns what starts next. */
    private @Nullable AgendaItem finish(AgendaItem item) {
        AgendaItem after = null;
        for (AgendaItem ended = item; after == null && ended != null; ended = ended.parent) {
            state.finish(ended.task);
            after = ended.next(index.tasks);
        }
        return after;
    }

    private boolean canStart(AgendaItem item) {
        work.spend(4);
        int task = item.task.index();
        if (!item.task.plannable() || !canMeet(index.needs[task])) {
            return false;
        }
        for (AgendaItem around = item.guard; around != null; around = around.guard) {
            if (!canMeet(around.task.rules().during())) {
                return false;
            }
        }
        if (!index.fits(task, steps, plan.size())) {
            cut |= reachability.canUse(task);
            return false;
        }
        return true;
    }

    private boolean canMeet(CompiledCondition[] conditions) {
        work.spend(conditions.length);
        for (CompiledCondition condition : conditions) {
            if (!state.holds(condition)) {
                if (!index.isHelpable(condition) || !reachability.canMeet(condition)) {
                    return false;
                }
                needsHelpers = true;
            }
        }
        return true;
    }

    private Choice push(AgendaItem item) {
        if (choiceCount == choices.size()) {
            choices.add(new Choice());
        }
        Choice choice = choices.get(choiceCount);
        item.choice = choiceCount++;
        if (choice.item != item) {
            // Storing a reference costs the collector's write barrier, even if it is the same one.
            choice.item = item;
        }
        choice.option = -1;
        choice.mark = state.mark();
        choice.size = plan.size();
        choice.steps = steps;
        choice.needsHelpers = needsHelpers;
        return choice;
    }

    /** Returns the last choice's next option that can start. With none, it drops that choice. */
    private @Nullable AgendaItem nextOption(Choice choice) {
        AgendaItem item = requireNonNull(choice.item);
        int[] fixed = problem.firstOptions;
        while (++choice.option < item.childCount()) {
            AgendaItem option = item.child(choice.option, index.tasks);
            needsHelpers = choice.needsHelpers;
            boolean allowed = problem.allows(item, choice.option)
                    && (item.choice >= fixed.length || fixed[item.choice] == choice.option);
            if (allowed && canStart(option)) {
                return option;
            }
        }
        choiceCount--;
        return null;
    }
}
