package dev.ponder.plan;

import dev.ponder.program.*;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The room for one search at a time in one design. Not thread-safe. Cheap to make; its tables grow on first use and are
 * reused, so a warm one allocates nothing. Keep one per brain (plus one per paused search) or per editor thread. What it learns
 * of what is out of reach is kept from one problem to the next while the blackboards hold the same numbers.
 */
public final class Planner {
    public static final int MAX_STEPS = 256;
    public static final int MAX_TASKS = 1000;
    /** The work (Budget units) after which a search settles for the best plan that it has, or LIMIT. */
    public static final long MAX_WORK = 100_000_000;

    public Planner(CompiledDesign design) {}

    /** Begins a search, dropping any earlier one. It copies the blackboards' numbers; a predicate that is UNASKED is asked of the real blackboard when first needed. */
    public void start(PlanningProblem problem) {
        throw new UnsupportedOperationException();
    }

    /** Goes on until the search ends (true) or the budget is spent (false). Always makes some progress. A new Budget() is unlimited. The outcome never depends on where it paused. */
    public boolean run(Budget budget) {
        throw new UnsupportedOperationException();
    }

    /** start, then run to the end. */
    public PlanResult solve(PlanningProblem problem) {
        throw new UnsupportedOperationException();
    }

    /** Once ended, the result. Before that: PLAN or SATISFIED if there is a best plan so far, else LIMIT. */
    public PlanResult result() {
        throw new UnsupportedOperationException();
    }

    /** The plan (or best so far); the planner's own object, so Plan.copy it. Empty unless result().isFound(). */
    public Plan plan() {
        throw new UnsupportedOperationException();
    }

    /** Total cost of plan(). */
    public double cost() {
        throw new UnsupportedOperationException();
    }

    /** Whether the plan is proved best (no earlier option hit a limit, and no cheaper plan exists). */
    public boolean isOptimal() {
        throw new UnsupportedOperationException();
    }

    /** Work spent on this problem so far; progress is work() / MAX_WORK, at most. */
    public long work() {
        throw new UnsupportedOperationException();
    }

    // The rest is about the problem last given to start(), from the state copied then. Do not call these on a paused
    // search.

    /** Whether the condition holds, or could be brought about if no task undid another's work. False proves that it never holds. */
    public boolean canMeet(CompiledCondition condition) {
        throw new UnsupportedOperationException();
    }

    /** The conditions in a task's tree that nothing can bring about and that keep it from being planned (as the former Blame.hopeless); may be empty for a NO_PLAN. Allocates. */
    public List<Unmet> hopeless(int task) {
        throw new UnsupportedOperationException();
    }

    /** Whether the end of that task could turn the condition from false to true. */
    public static boolean mayBringAbout(CompiledTask task, CompiledCondition condition) {
        throw new UnsupportedOperationException();
    }

    /** Predicts a plan from the start, leaving out nodes from..to-1 (0, 0 for none); returns the first condition that fails, or null. Nodes under way are not checked. Allocates only its answer. */
    public @Nullable Unmet rehearse(Plan plan, int from, int to) {
        throw new UnsupportedOperationException();
    }
}
