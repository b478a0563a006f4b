package dev.ponder.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * HTN decomposition of the goal's own tree, depth first, which tries its options and candidates in the order of preference. It adds no helpers. A
 * condition that only a helper could meet counts as met, and the decomposition then {@link #needsHelpers}.
 */
final class Decomposition {
    enum Status {
        RUNNING,
        COMPLETE,
        /** The options taken so far lead to no plan. */
        FAILED
    }

    /** An abstract task or a pick, the option that it has taken, and what to go back to for the next. */
    private static final class Choice {
        @Nullable
        AgendaItem item;

        int option;

        /** The {@link AgendaItem#child} that this option is. */
        int child;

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
    private final InitialState initial;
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
        this.initial = initial;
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

    /** Returns the child that an item has taken, if it is among that many first choices, or else -1. */
    int optionOf(AgendaItem item, int firstChoices) {
        return item.choice < firstChoices && choices.get(item.choice).item == item
                ? choices.get(item.choice).child
                : -1;
    }

    Status step() {
        AgendaItem item = next;
        for (int i = 0; i < TASKS_PER_STEP && item != null; i++) {
            if (!item.started && !checked && !canStart(item)) {
                return Status.FAILED;
            }
            checked = item.isChoice();
            if (!item.started && !item.isPick()) {
                item.addTo(plan, initial);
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
            state.finish(ended.task, ended.slot);
            after = ended.next(index.tasks);
        }
        return after;
    }

    private boolean canStart(AgendaItem item) {
        work.spend(4);
        int task = item.task.index();
        CompiledTask.Rules rules = item.task.rules();
        if (!item.task.plannable() || (item.task.body().cooldown() > 0 && problem.cooling.get(task))) {
            return false;
        }
        if (item.isPick()) {
            return true;
        }
        if (!canMeet(rules.needs(), item.slot)) {
            return false;
        }
        CompiledCondition finiteCost = rules.finiteCost();
        needsHelpers |= finiteCost != null && index.isHelpable(finiteCost);
        for (AgendaItem around = item.guard; around != null; around = around.guard) {
            if (!canMeet(around.task.rules().invariants(), around.slot)) {
                return false;
            }
        }
        if (!index.fits(task, steps, plan.size())) {
            cut |= reachability.canUse(task);
            return false;
        }
        return true;
    }

    private boolean canMeet(CompiledCondition[] conditions, int slot) {
        work.spend(conditions.length);
        for (CompiledCondition condition : conditions) {
            if (!state.holds(condition, slot)) {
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
        int options = problem.kept.size() > 0
                ? 1
                : item.isPick() ? initial.candidates(item.task).size() : item.childCount();
        while (++choice.option < options) {
            choice.child = childFor(item, choice);
            AgendaItem option = item.child(choice.child, index.tasks);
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

    /** A kept plan has the same nodes as this one, so the next of those shows the choice. */
    private int childFor(AgendaItem item, Choice choice) {
        Plan kept = problem.kept;
        if (kept.size() > 0) {
            return item.isPick() ? initial.boards.slotOf(kept.target(choice.size)) : kept.position(choice.size);
        }
        return item.isPick() ? initial.candidates(item.task).get(choice.option) : choice.option;
    }
}
