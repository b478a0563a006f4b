package dev.ponder.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledPick;
import dev.ponder.program.CompiledProfile;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Expression;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ExpressionEvaluator;
import dev.ponder.score.PickCandidates;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A copy of the real state from which a plan starts, and the candidates of each pick, which are found when first needed. */
final class InitialState {
    final BlackboardCopies boards;

    /** It changes whenever the values may have. */
    int version;

    /** How many slots there were before any pick was asked about. */
    int seeded;

    private final Budget work;
    private final PickCandidates finder = new PickCandidates();
    private final @Nullable IntStack[] candidates;
    private final BitSet found = new BitSet();
    private PlanningProblem problem = new PlanningProblem();
    private CompiledProfile profile = CompiledProfile.NONE;

    InitialState(CompiledDesign design, Budget work) {
        this.work = work;
        boards = new BlackboardCopies(design);
        candidates = new IntStack[design.lookups().picks() ? design.tasks().length : 0];
    }

    void take(PlanningProblem newProblem) {
        problem = newProblem;
        if (!problem.sameState || !boards.areOf(problem.own(), problem.target) || profile != problem.profile) {
            version++;
            profile = problem.profile;
            boards.copy(problem.own(), problem.target);
            found.clear();
            seed(problem.underway);
            seed(problem.kept);
            seeded = boards.size();
        }
        problem.sameState = false;
    }

    void copyAnswers() {
        version++;
        boards.copyAgain();
    }

    void save(StateWriter out) {
        boards.save(out);
        out.integer(seeded);
        out.bits(found);
        found.stream()
                .forEach(task -> out.integers(requireNonNull(candidates[task]).toArray()));
    }

    void restore(StateReader in, PlanningProblem newProblem) {
        problem = newProblem;
        profile = problem.profile;
        version++;
        boards.restore(in, problem.own(), problem.target);
        seeded = in.below(boards.size() + 1);
        in.bits(found, candidates.length);
        for (int task = found.nextSetBit(0); task >= 0; task = found.nextSetBit(task + 1)) {
            IntStack slots = new IntStack();
            Arrays.stream(in.indices(boards.size())).forEach(slots::push);
            in.require(slots.size() <= CompiledPick.MAX_CANDIDATES, "a pick has too many candidates");
            candidates[task] = slots;
        }
    }

    /** Returns the slots of the candidates of a task's pick, best first. */
    IntStack candidates(CompiledTask task) {
        IntStack slots = candidates[task.index()];
        if (slots == null) {
            slots = new IntStack();
            candidates[task.index()] = slots;
        }
        if (!found.get(task.index())) {
            found.set(task.index());
            slots.clear();
            // Scoring writes to the caches of the real blackboards, which the editor reads on other threads.
            synchronized (problem.own()) {
                finder.find(task, profile, problem.own(), problem.target);
            }
            for (int rank = 0; rank < finder.size(); rank++) {
                slots.push(boards.slotOf(finder.get(rank)));
            }
        }
        return slots;
    }

    /** Returns what a {@link Plan} holds as the target of a node in that slot. */
    @Nullable
    Blackboard picked(int slot) {
        return slot > 0 ? boards.original(slot) : slot == AgendaItem.ANY_TARGET ? Plan.UNASSIGNED : null;
    }

    boolean holds(CompiledCondition condition, int slot) {
        work.spend(1);
        return ExpressionEvaluator.holds(condition, boards.own, boards.target(slot), boards.target(0));
    }

    /** Returns whether a value is the target's when there is none, so that nothing can make it known. */
    boolean lacks(Expression value, int slot) {
        return boards.original(slot) == null && value.readsTarget();
    }

    private void seed(Plan plan) {
        for (int node = 0; node < plan.size(); node++) {
            boards.slotOf(plan.target(node));
        }
    }
}
