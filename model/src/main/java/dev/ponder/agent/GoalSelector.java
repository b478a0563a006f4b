package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.plan.Budget;
import dev.ponder.plan.Plan;
import dev.ponder.plan.PlanResult;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import dev.ponder.score.Blackboard;
import dev.ponder.score.Candidate;
import dev.ponder.score.CandidateQueue;
import dev.ponder.score.GoalScoring;
import dev.ponder.score.RankOrder;
import dev.ponder.score.ScoringContext;
import dev.ponder.text.Rounding;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Picks one agent's goal: the first row of the ranking that has a plan or, with variety, one of those close behind it. It can
 * pause within a search and between two rows. It is reused, by any agent.
 */
final class GoalSelector {
    private enum Phase {
        START,
        /** Only the winner is known, which is usually enough. */
        WINNER,
        /** It goes down the ranking. */
        RANKING,
        /** It has a row with a plan, and draws among those close to it. */
        DRAWING,
        KEEP,
        /** To the chosen row or, if that is empty, to no goal. */
        SWITCH
    }

    /** What it costs to take a row from the ranking and start on it, in units of work. */
    private static final int ROW_WORK = 20;

    private final LoadedDesign design;
    private final PlanSearch search;
    private final CandidateQueue ranking = new CandidateQueue();
    private final List<Candidate> close = new ArrayList<>();
    private final Candidate winner = new Candidate();
    private final Candidate chosen = new Candidate();
    private final Candidate contender = new Candidate();
    private final Plan plan = new Plan();
    private final Queue<String> notes = new ArrayDeque<>();
    private @Nullable AgentCore agent;
    private Phase phase = Phase.START;
    /** The row whose search is under way. */
    private @Nullable Candidate searching;

    private @Nullable CompiledGoal current;
    private @Nullable Blackboard currentTarget;
    private double currentScore;
    private double chosenScore;
    private boolean winnerTried;
    private boolean passedOver;
    private boolean drawn;
    /** Whether the planner has already started from the present state. */
    private boolean planned;
    /** Whether another row has become the best since it started. */
    private boolean stale;
    /** How often it has gone on after a pause, since it last started. */
    private int resumes;
    /** For how many of those it ignores a change in the ranking. That doubles each time, so that a flicker cannot starve it. */
    private int restartDelay;

    GoalSelector(LoadedDesign design) {
        this.design = design;
        search = new PlanSearch(design);
    }

    GoalSelector begin(AgentCore chooser) {
        agent = chooser;
        phase = Phase.START;
        restartDelay = 0;
        return this;
    }

    void release() {
        design.idleSelectors.push(this);
    }

    /** Chooses, or goes on choosing, and takes up the goal if it may. The agent keeps this selector if there is more to do. */
    void select(Budget budget, boolean maySwitch) {
        boolean open = !run(budget) || phase == Phase.SWITCH;
        while (phase == Phase.SWITCH
                && maySwitch
                && !chosen.isEmpty()
                && !agent().claims.take(chosen.goal().task(), chosen.target(), plan)) {
            perception().markTaken();
            phase = Phase.START;
            open = !run(budget) || phase == Phase.SWITCH;
        }
        if (phase == Phase.SWITCH && maySwitch) {
            switchGoal();
        } else if (open && agent().brain.paused.admit(agent())) {
            perception().findContender(contender);
            agent().selector = this;
            report();
            return;
        }
        report();
        release();
    }

    boolean hasChosen() {
        return phase == Phase.KEEP || phase == Phase.SWITCH;
    }

    /** Returns whether it has chosen. */
    private boolean run(Budget budget) {
        ScoringContext context = perception().context;
        CompiledTask task = agent().active.goal;
        current = task == null ? null : context.profile().goal(task.index());
        currentTarget = agent().runner.targetBoard();
        context.setCurrent(task == null ? ScoringContext.NO_TASK : task.index(), currentTarget);
        budget.spend(context.profile().goals().length * (1L + context.targets().size()));
        planned = false;
        if (phase != Phase.START) {
            resume();
        }
        long mayPauseAt = budget.spent() + PlanSearch.MIN_WORK;
        while (true) {
            if (phase == Phase.START) {
                start();
            }
            while (!hasChosen()) {
                if (!advance(budget) || (!hasChosen() && budget.spent() >= mayPauseAt && budget.isSpent())) {
                    return false;
                }
            }
            if (resumes == 0 || phase == Phase.KEEP || confirm()) {
                return true;
            }
            phase = Phase.START;
        }
    }

    /** Takes up what it has chosen, and starts its first action. */
    private void switchGoal() {
        TargetCore target = TargetCore.of(chosen.target());
        String reason = agent().hasListeners() ? reason() : null;
        report();
        ActiveGoal active = agent().active;
        active.switchTo(chosen.isEmpty() ? null : design.tasks[chosen.goal().task()], target, plan, reason, false);
        if (active.goal != null) {
            agent().runner.proceed();
            active.endIfDone();
        }
    }

    /** Says why goals were passed over. That waits until it stops, since a listener may change what there is to choose from. */
    private void report() {
        for (String note = notes.poll(); note != null; note = notes.poll()) {
            agent().note(note);
        }
    }

    private void start() {
        chosen.clear();
        searching = null;
        passedOver = false;
        drawn = false;
        stale = false;
        resumes = 0;
        if (!GoalScoring.decide(perception().context, winner)) {
            chooseNoGoal();
        } else if (winner.goal() == current && winner.target() == currentTarget) {
            phase = Phase.KEEP;
        } else {
            scoreCurrent();
            phase = keepsCurrentOver(winner, winner.score()) ? Phase.KEEP : Phase.WINNER;
            winnerTried = false;
        }
    }

    /** Starts again if another row has become the best, or the one under search can no longer win. */
    private void resume() {
        CompiledGoal goalBefore = contender.isEmpty() ? null : contender.goal();
        Blackboard targetBefore = contender.target();
        perception().findContender(contender);
        stale |= goalBefore != (contender.isEmpty() ? null : contender.goal()) || targetBefore != contender.target();
        boolean lost = searching != null && Double.isNaN(perception().rescore(searching));
        if (lost || (stale && resumes >= restartDelay)) {
            restartDelay = lost ? restartDelay : Math.max(1, 2 * restartDelay);
            phase = Phase.START;
        } else {
            resumes++;
            scoreCurrent();
        }
    }

    /** Holds a choice that was made over several frames to the present. Returns false if it must be made again. */
    private boolean confirm() {
        if (chosen.isEmpty()) {
            phase = current != null && Double.isNaN(currentScore) ? Phase.SWITCH : Phase.KEEP;
            return true;
        }
        chosenScore = perception().rescore(chosen);
        if (Double.isNaN(chosenScore)) {
            return false;
        }
        if (keepsCurrentOver(chosen, chosenScore)) {
            phase = Phase.KEEP;
            return true;
        }
        search.begin(agent(), chosen.goal().task(), chosen.target());
        return search.holds(plan);
    }

    /** Deals with one row, and returns false if its search has paused. */
    private boolean advance(Budget budget) {
        Candidate row = searching;
        if (row == null) {
            budget.spend(ROW_WORK);
            row = phase == Phase.DRAWING ? draw() : nextRow();
            if (row == null || !needsSearch(row)) {
                return true;
            }
            search.begin(agent(), row.goal().task(), row.target());
            if (planned) {
                search.problem.inSameState();
            }
            planned = true;
        }
        searching = search.finish(budget) ? null : row;
        if (searching == null && search.result == PlanResult.PLAN) {
            plan.copy(search.plan);
            choose(row);
        } else if (searching == null) {
            recordNoPlan(row);
        }
        return searching == null;
    }

    /** Returns the next row to plan; null if there is none for now. */
    private @Nullable Candidate nextRow() {
        if (phase == Phase.WINNER && !winnerTried && variety() == 0) {
            winnerTried = true;
            return winner;
        }
        if (phase == Phase.WINNER) {
            ranking.fill(perception().context);
            phase = Phase.RANKING;
        }
        Candidate row = ranking.poll();
        if (row == null) {
            chooseNoGoal();
        } else if (keepsCurrentOver(row, row.score())) {
            phase = Phase.KEEP;
        } else if (!winnerTried || row.goal() != winner.goal() || row.target() != winner.target()) {
            return row;
        }
        return null;
    }

    /** Drawing again whenever a row has no plan gives the odds of a draw among those that have one, with less planning. */
    private @Nullable Candidate draw() {
        double total = chosen.score();
        int pick = -1;
        for (int i = 0; i < close.size(); i++) {
            total += close.get(i).score();
            pick = agent().brain.random.nextDouble() * total < close.get(i).score() ? i : pick;
        }
        phase = pick < 0 ? Phase.SWITCH : phase;
        return pick < 0 ? null : close.remove(pick);
    }

    /** Settles a row without the planner, if it can. */
    private boolean needsSearch(Candidate row) {
        if (resumes > 0 && Double.isNaN(perception().rescore(row))) {
            return false;
        }
        CompiledTask task = design.tasks[row.goal().task()];
        Blackboard own = agent().board();
        NoPlanCache.Attempt last = perception().noPlans.failure(task.index(), row.target());
        if (last != null
                && (agent().timers.isInFuture(last.until)
                        || (last.fingerprint != PlanCacheKey.NONE
                                && last.fingerprint
                                        == design.cacheKey(task.index()).fingerprint(agent(), row.target())))) {
            passedOver |= phase != Phase.DRAWING;
            return false;
        }
        if (task.kind() != TaskKind.SIMPLE
                || !task.plannable()
                || task.rules().finiteCost() != null
                || PlanRunner.unmetCondition(task, own, row.target(), row.target()) != null) {
            return true;
        }
        plan.truncate(0);
        plan.add(task.index(), 0, false, 0, null);
        choose(row);
        return false;
    }

    private void recordNoPlan(Candidate row) {
        int goal = row.goal().task();
        passedOver |= phase != Phase.DRAWING;
        boolean known = perception().noPlans.failure(goal, row.target()) != null;
        NoPlanCache.Attempt attempt = perception().noPlans.fail(goal, row.target());
        // A search that ran to its limit is too costly to repeat for every small change.
        attempt.until = agent().timers.now
                + (search.result == PlanResult.LIMIT ? row.goal().retry() : 0);
        attempt.fingerprint = search.fingerprintOfFailure();
        if (!known && agent().hasListeners()) {
            notes.add(label(row.goal(), row.target()) + " is passed over: " + search.whyNot());
        }
    }

    private void choose(Candidate row) {
        NoPlanCache.Attempt last = perception().noPlans.failure(row.goal().task(), row.target());
        if (last != null) {
            last.failed = false;
        }
        chosen.copy(row);
        chosenScore = row.score();
        drawn = phase == Phase.DRAWING;
        phase = drawn || variety() == 0 ? Phase.SWITCH : Phase.DRAWING;
        if (phase == Phase.DRAWING) {
            close.clear();
            for (Candidate next = ranking.poll();
                    next != null && isClose(next.goal(), next.score(), chosen.goal(), chosenScore);
                    next = ranking.poll()) {
                close.add(next);
            }
        }
    }

    private void chooseNoGoal() {
        phase = current == null ? Phase.KEEP : Phase.SWITCH;
    }

    private void scoreCurrent() {
        currentScore =
                current == null ? Double.NaN : GoalScoring.eligibleScore(current, perception().context, currentTarget);
    }

    /** Returns whether the current goal would be kept even if that rival had a plan, which then need not be looked for. */
    private boolean keepsCurrentOver(Candidate rival, double score) {
        return current != null
                && (isClose(current, currentScore, rival.goal(), score)
                        || (current.priority() > rival.goal().priority() && !Double.isNaN(currentScore)));
    }

    private boolean isClose(CompiledGoal one, double score, CompiledGoal best, double bestScore) {
        return RankOrder.isWithinVariety(one, score, best, bestScore, variety());
    }

    private String reason() {
        if (chosen.isEmpty()) {
            return label(requireNonNull(current), currentTarget) + " is dropped: no goal "
                    + (passedOver ? "that has a plan " : "") + "scores above its minScore";
        }
        String taken = label(chosen.goal(), chosen.target()) + " (" + Rounding.brief(chosenScore) + ")";
        String how = drawn ? ", drawn for variety" : "";
        if (current == null) {
            return taken + " starts" + (drawn ? how : ", as the best goal" + (passedOver ? " that has a plan" : ""));
        }
        String replaced = label(current, currentTarget);
        if (Double.isNaN(currentScore)) {
            return taken + " replaces " + replaced + ", which is no longer above its minScore"
                    + (drawn ? "; it was drawn for variety" : "");
        }
        String verb = chosen.goal().priority() > current.priority() ? " has a higher priority than " : " outscores ";
        return taken + verb + replaced + " (" + Rounding.brief(currentScore) + ")" + how;
    }

    private String label(CompiledGoal goal, @Nullable Blackboard target) {
        return ActiveGoal.label(design.tasks[goal.task()], target);
    }

    private double variety() {
        return perception().context.profile().variety();
    }

    private Perception perception() {
        return agent().perception;
    }

    private AgentCore agent() {
        return requireNonNull(agent);
    }
}
