package dev.ponder.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import dev.ponder.score.Blackboard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The HTN and GOAP planner. It decomposes the goal's own tree depth first, earliest options first, and for each
 * decomposition that needs helpers searches for the cheapest. The first that has a plan is the answer.
 *
 * <p>It holds the memory for one search at a time, and can pause in the middle of it. The outcome never depends on where it
 * paused. Once warm, it allocates nothing unless helpers must be searched for or a plan is resumed.
 */
public final class Planner {
    public static final int MAX_STEPS = 256;
    /** Tasks with no steps cost nothing, so a plan's length needs a bound of its own. */
    public static final int MAX_TASKS = 1000;
    /** In units of a {@link Budget}. One search for helpers may take half of what is left, so that later options get a turn. */
    public static final long MAX_WORK = 200_000_000;

    /** Once this much has failed, it is worth asking how far back the cause lies. A failed search counts for a quarter of it. */
    private static final int FAILURES_BEFORE_BACKJUMP = 1000;

    private enum Stage {
        DECOMPOSING,
        SEARCHING,
        BACKJUMPING,
        PLACING,
        ENDED
    }

    final Budget work = new Budget();
    final InitialState initial;
    final RelaxedReachability reachability;
    final PredictedState state;
    final NodeTable table = new NodeTable();
    final NodeTable greedyTable = new NodeTable();
    private final TaskIndex index;
    private final Budget unlimited = new Budget();
    private final Decomposition decomposition;
    private final PlanSimulator simulator;

    /** It answers callers with a state of its own, so that asking changes nothing of a search that is paused. */
    private final PlanSimulator predictor;

    private final @Nullable AgendaItem[] goals;
    private final Plan plan = new Plan();
    private PlanningProblem problem = new PlanningProblem();
    private @Nullable AgendaItem first;
    private @Nullable HelperSearch search;
    private @Nullable SearchNode planned;
    private @Nullable HelperPlacement placement;
    private Stage stage = Stage.ENDED;
    private long began;
    private int failures;
    /** How many of the first choices may be fixed, counting none as one, without that being known to leave no plan. */
    private int unrefuted;

    private boolean found;
    private boolean gaveUp;

    public Planner(CompiledDesign design) {
        index = new TaskIndex(design);
        initial = new InitialState(design, work);
        reachability = new RelaxedReachability(index, initial, work);
        decomposition = new Decomposition(index, initial, reachability, work);
        state = new PredictedState(index, initial);
        simulator = new PlanSimulator(index, initial, state, work);
        predictor = new PlanSimulator(index, initial, new PredictedState(index, initial), new Budget());
        goals = new AgendaItem[index.tasks.length];
    }

    /** Returns whether the end of that task could turn the condition from false to true, or adds to what it reads. */
    public static boolean mayBringAbout(CompiledTask task, CompiledCondition condition) {
        return TaskIndex.achieves(task, condition)
                || TaskIndex.hasEffect(task, condition.value().input(), CompiledEffect::adds);
    }

    /** Begins a search from a copy of the problem's blackboards, and drops any earlier one. */
    public void start(PlanningProblem newProblem) {
        problem = newProblem;
        initial.take(problem);
        startOver();
    }

    private void startOver() {
        if (failures >= FAILURES_BEFORE_BACKJUMP) {
            // The items of a goal are kept for its next plan, but not all those of a long search.
            Arrays.fill(goals, null);
        }
        CompiledTask goal = index.tasks[problem.goal];
        AgendaItem item = problem.underway.size() + problem.kept.size() > 0
                ? AgendaItem.resuming(problem, index.tasks, initial.boards)
                : goals[goal.index()];
        if (item == null) {
            item = AgendaItem.of(goal);
            goals[goal.index()] = item;
        }
        first = item;
        reachability.start(problem);
        decomposition.start(problem, item);
        plan.truncate(0);
        stage = Stage.DECOMPOSING;
        began = work.spent();
        failures = 0;
        unrefuted = problem.firstOptions.length;
        found = false;
        gaveUp = false;
    }

    /**
     * Makes the search independent of the real blackboards, which must not have changed since {@link #start}. It finds the candidates
     * of those tasks' picks, and takes the answers that the game has given. It then starts over, so that its whole state follows from
     * that copy and the work done.
     */
    public void detach(CompiledTask[] pickers) {
        for (CompiledTask task : pickers) {
            initial.candidates(task);
        }
        initial.copyAnswers();
        startOver();
    }

    /** Writes the situation that a {@linkplain #detach detached} search began from, and the work done. */
    public void save(StateWriter out) {
        initial.save(out);
        out.integer((int) work());
    }

    /** Reads what {@link #save} wrote, and returns the work for {@link #redo}. */
    public int restore(StateReader in, PlanningProblem newProblem) {
        problem = newProblem;
        initial.restore(in, problem);
        return in.below((int) (2 * MAX_WORK));
    }

    public void redo(int workDone) {
        startOver();
        if (workDone > 0) {
            run(new Budget().allow(workDone));
        }
    }

    /** Goes on until the search ends or the budget is spent, and returns whether it has ended. It always does something. */
    public boolean run(Budget budget) {
        while (stage != Stage.ENDED) {
            long before = work.spent();
            switch (stage) {
                case DECOMPOSING -> decompose();
                case SEARCHING -> searchForHelpers(requireNonNull(search));
                case BACKJUMPING -> backjump();
                default -> place(requireNonNull(placement));
            }
            budget.spend(work.spent() - before);
            if (budget.isSpent()) {
                break;
            }
        }
        return stage == Stage.ENDED;
    }

    /** Searches to the end. */
    public PlanResult solve(PlanningProblem newProblem) {
        start(newProblem);
        run(unlimited);
        return result();
    }

    /** Returns the result. During a search, that is what it would be if the search gave up now. */
    public PlanResult result() {
        if (!found) {
            return stage == Stage.ENDED && !gaveUp && !decomposition.cut ? PlanResult.NO_PLAN : PlanResult.LIMIT;
        }
        for (int node = plan.size() - 1; node >= 0; node--) {
            if (index.tasks[plan.task(node)].kind() == TaskKind.SIMPLE) {
                return PlanResult.PLAN;
            }
        }
        return PlanResult.SATISFIED;
    }

    /** Returns the best plan so far, which is empty if there is none. The next search overwrites it. */
    public Plan plan() {
        return plan;
    }

    public double cost() {
        return predict(plan, plan.size()).cost();
    }

    /** Returns the candidates of a task's pick in the last problem, best first. */
    public List<Blackboard> candidates(CompiledTask task) {
        return Arrays.stream(initial.candidates(task).toArray())
                .mapToObj(slot -> requireNonNull(initial.boards.original(slot)))
                .collect(Collectors.toList());
    }

    /** Returns whether the plan is proved best: no earlier option reached a limit, and no cheaper plan exists. */
    public boolean isOptimal() {
        return found && stage == Stage.ENDED && !gaveUp && !decomposition.cut;
    }

    /**
     * Returns whether it has searched for helpers in vain, or as long for options. Any less is as cheap to repeat as to
     * remember.
     */
    public boolean wasCostly() {
        return failures >= FAILURES_BEFORE_BACKJUMP / 4;
    }

    /** Returns the work spent on this problem so far. */
    public long work() {
        return work.spent() - began;
    }

    /** Returns whether a condition could hold in the last problem if no task undid another's work. If not, it never does. */
    public boolean canMeet(CompiledCondition condition) {
        return reachability.canMeet(condition);
    }

    /** Returns what in a task's tree keeps it from being planned: cooldowns, empty picks, and conditions that fail {@link #canMeet}. */
    public List<Obstacle> unreachable(int task) {
        return new ArrayList<>(reachability.unreachable(task, new HashMap<>()));
    }

    /**
     * Predicts a plan from the state of the last problem, and returns the first condition that fails, or null.
     *
     * @param from the first node to leave out, with all that is inside it; {@code to} is the first to keep. 0 and 0 keep all
     */
    public @Nullable UnmetCondition simulate(Plan simulated, int from, int to) {
        return predictor.firstUnmet(simulated, problem.underway.size(), from, to);
    }

    /** Predicts a plan that holds, from the state of the last problem up to just before a node, or to its end. */
    public Prediction predict(Plan predicted, int node) {
        predictor.runUpTo(predicted, problem.underway.size(), node);
        return new Prediction(index, initial, predictor);
    }

    private void decompose() {
        Decomposition.Status status = decomposition.step();
        if (status == Decomposition.Status.FAILED) {
            fail(1);
        } else if (status == Decomposition.Status.COMPLETE && decomposition.needsHelpers) {
            search = newSearch(decomposition.choiceCount, true);
            planned = null;
            stage = Stage.SEARCHING;
        } else if (status == Decomposition.Status.COMPLETE) {
            plan.copy(decomposition.plan);
            found = true;
            stage = Stage.ENDED;
        }
    }

    private void searchForHelpers(HelperSearch running) {
        boolean ended = running.step();
        SearchNode best = running.search.best;
        if (best != null && best != planned) {
            planned = best;
            found = true;
            plan.copy(problem.underway);
            best.addTo(plan, initial);
        }
        if (!ended) {
            return;
        }
        gaveUp |= !running.isProved();
        // A planner is kept for reuse, but not the megabytes of a long search.
        table.clear(0, false);
        greedyTable.clear(0, false);
        search = null;
        if (!found) {
            fail(FAILURES_BEFORE_BACKJUMP / 4);
        } else if (problem.steps != null) {
            stage = Stage.ENDED;
        } else {
            placement = new HelperPlacement(index, simulator, running.helperUse, plan, problem.underway.size());
            stage = Stage.PLACING;
        }
    }

    private void place(HelperPlacement running) {
        work.spend(plan.size());
        if (running.step()) {
            placement = null;
            stage = Stage.ENDED;
        }
    }

    /** Gives up the options taken so far. */
    private void fail(int count) {
        failures += count;
        if (failures < FAILURES_BEFORE_BACKJUMP) {
            backtrack(decomposition.choiceCount);
        } else {
            search = null;
            stage = Stage.BACKJUMPING;
        }
    }

    /** Looks for the fewest first choices that leave no plan whatever the later ones are, so as not to try all of those. */
    private void backjump() {
        HelperSearch running = search;
        if (running == null && (unrefuted >= decomposition.choiceCount || work() > MAX_WORK)) {
            backtrack(decomposition.choiceCount);
        } else if (running == null) {
            search = newSearch(unrefuted, false);
        } else if (running.step()) {
            search = null;
            if (running.search.best == null && running.isProved()) {
                backtrack(unrefuted);
            } else {
                unrefuted++;
            }
        }
    }

    private void backtrack(int kept) {
        boolean more = decomposition.backtrack(kept);
        boolean tooLong = work() > MAX_WORK || failures > 100 * FAILURES_BEFORE_BACKJUMP;
        gaveUp |= more && tooLong;
        stage = more && !tooLong ? Stage.DECOMPOSING : Stage.ENDED;
        unrefuted = Math.min(unrefuted, decomposition.choiceCount);
    }

    private HelperSearch newSearch(int fixedChoices, boolean wantsBest) {
        Agenda agenda = new Agenda(index, problem, requireNonNull(first), decomposition, fixedChoices);
        return new HelperSearch(this, agenda, wantsBest);
    }
}
