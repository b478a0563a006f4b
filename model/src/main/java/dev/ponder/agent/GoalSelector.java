package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.plan.Budget;
import dev.ponder.plan.PlanResult;
import dev.ponder.plan.PlanShape;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import dev.ponder.score.Blackboard;
import dev.ponder.score.Candidate;
import dev.ponder.score.CandidateQueue;
import dev.ponder.score.GoalScoring;
import dev.ponder.score.RankOrder;
import dev.ponder.score.ScoringContext;
import java.util.Collections;
import java.util.function.Supplier;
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

    final LoadedDesign design;

    GoalChoice choice = new GoalChoice();

    private final PlanSearch search;
    private final CandidateQueue ranking = new CandidateQueue();
    private final CandidateQueue scratch = new CandidateQueue();
    private final VarietyDraw close = new VarietyDraw();
    private final Candidate winner = new Candidate();
    private final Candidate contender = new Candidate();
    private @Nullable AgentCore agent;
    private @Nullable RandomSource random;
    private Phase phase = Phase.START;

    /** The row whose search is under way. */
    private @Nullable Candidate searching;

    private @Nullable CompiledGoal current;
    private @Nullable Blackboard currentTarget;
    private boolean winnerTried;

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

    GoalSelector begin(AgentCore chooser, RandomSource draws) {
        agent = chooser;
        random = draws;
        phase = Phase.START;
        restartDelay = 0;
        return this;
    }

    void release() {
        design.idleSelectors.push(this);
    }

    /** Chooses, or goes on choosing, and takes up the goal if it may. The agent keeps this selector if there is more to do. */
    void select(Budget budget, boolean maySwitch) {
        boolean open = !run(budget) || switches();
        while (switches() && maySwitch && !choice.takeClaims(agent())) {
            perception().lookAround();
            phase = Phase.START;
            open = !run(budget) || switches();
        }
        if (switches() && maySwitch) {
            choice.takeUp(agent());
        } else if (open && agent().brain.paused.admit(agent())) {
            perception().findContender(scratch, contender);
            agent().selector = this;
            choice.report(agent());
            return;
        }
        choice.report(agent());
        release();
    }

    boolean hasChosen() {
        return phase == Phase.KEEP || switches();
    }

    boolean switches() {
        return phase == Phase.SWITCH;
    }

    /** Returns whether it has chosen. It changes nothing but what the agent knows to have no plan. */
    boolean run(Budget budget) {
        ScoringContext context = perception().context;
        CompiledTask task = agent().active.goal;
        current = task == null ? null : context.profile().goal(task.index());
        currentTarget = agent().runner.targetBoard();
        perception().markCurrent();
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

    void save(SaveWriter out) {
        out.integer(phase.ordinal());
        out.integer(resumes);
        out.integer(restartDelay);
        out.flag(stale);
        out.flag(winnerTried);
        out.flag(choice.passedOver);
        out.flag(choice.drawn);
        out.number(choice.score);
        out.row(winner);
        out.row(contender);
        out.row(choice.row);
        if (!choice.row.isEmpty()) {
            choice.plan.save(out);
        }
        out.rows(phase == Phase.RANKING ? ranking.remaining() : Collections.emptyList());
        out.rows(phase == Phase.DRAWING ? close.rows : Collections.emptyList());
        out.row(searching != null ? searching : new Candidate());
        if (searching != null) {
            search.save(out);
        }
    }

    void restore(SaveReader in) {
        phase = in.oneOf(Phase.values());
        resumes = in.natural();
        restartDelay = in.below(1 << 30);
        stale = in.flag();
        winnerTried = in.flag();
        choice.passedOver = in.flag();
        choice.drawn = in.flag();
        choice.score = in.number();
        winner.copy(in.row());
        contender.copy(in.row());
        choice.row.copy(in.row());
        if (!choice.row.isEmpty()) {
            choice.plan.restore(in, design.tasks.length);
            in.require(
                    PlanShape.isSound(
                            choice.plan, design.tasks, choice.row.goal().task(), 0),
                    "a plan does not fit its tasks");
        }
        ranking.setRemaining(in.rows());
        close.rows.clear();
        close.rows.addAll(in.rows());
        Candidate row = in.row();
        searching = row.isEmpty() ? null : row;
        in.require(
                !(winner.isEmpty() && !hasChosen()) && !(phase == Phase.DRAWING && choice.row.isEmpty()),
                "a choice lacks its row");
        if (searching != null) {
            search.begin(agent(), row.goal().task(), row.target());
            search.restore(in);
        }
    }

    private void start() {
        choice.row.clear();
        choice.score = 0;
        choice.passedOver = false;
        choice.drawn = false;
        searching = null;
        stale = false;
        winnerTried = false;
        resumes = 0;
        if (!scratch.decide(perception().context, winner)) {
            chooseNoGoal();
        } else if (winner.goal() == current && winner.target() == currentTarget) {
            phase = Phase.KEEP;
        } else {
            scoreCurrent();
            phase = keepsCurrentOver(winner, winner.score()) ? Phase.KEEP : Phase.WINNER;
        }
    }

    /** Starts again if another row has become the best, or the one under search can no longer win. */
    private void resume() {
        CompiledGoal goalBefore = contender.isEmpty() ? null : contender.goal();
        Blackboard targetBefore = contender.target();
        perception().findContender(scratch, contender);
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
        Candidate chosen = choice.row;
        if (chosen.isEmpty()) {
            phase = current != null && Double.isNaN(choice.currentScore) ? Phase.SWITCH : Phase.KEEP;
            return true;
        }
        choice.score = perception().rescore(chosen);
        if (Double.isNaN(choice.score)) {
            return false;
        }
        if (keepsCurrentOver(chosen, choice.score)) {
            phase = Phase.KEEP;
            return true;
        }
        search.begin(agent(), chosen.goal().task(), chosen.target());
        return search.holds(choice.plan);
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
            choice.plan.copy(search.plan);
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
        Candidate row = ranking.poll(perception().context);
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
        Candidate row = close.draw(choice.row, perception().context, requireNonNull(random));
        phase = row == null ? Phase.SWITCH : phase;
        return row;
    }

    /** Settles a row without the planner, if it can. */
    private boolean needsSearch(Candidate row) {
        if (resumes > 0 && Double.isNaN(perception().rescore(row))) {
            return false;
        }
        CompiledTask task = design.tasks[row.goal().task()];
        NoPlanCache.Attempt last = perception().noPlans.failure(task.index(), row.target());
        if (last != null
                && (agent().timers.isInFuture(last.until)
                        || (last.fingerprint != PlanCacheKey.NONE
                                && last.fingerprint == search.fingerprint(agent(), task.index(), row.target())))) {
            choice.passedOver |= phase != Phase.DRAWING;
            return false;
        }
        if (task.kind() != TaskKind.SIMPLE
                || !task.plannable()
                || task.rules().finiteCost() != null
                || PlanRunner.unmetCondition(task, agent().board(), row.target(), row.target()) != null) {
            return true;
        }
        choice.plan.truncate(0);
        choice.plan.add(task.index(), 0, false, 0, null);
        choose(row);
        return false;
    }

    private void recordNoPlan(Candidate row) {
        int goal = row.goal().task();
        String target = ActiveGoal.idOf(row.target());
        choice.passedOver |= phase != Phase.DRAWING;
        boolean known = perception().noPlans.failure(goal, row.target()) != null;
        NoPlanCache.Attempt attempt = perception().noPlans.fail(goal, target);
        // A search that ran to its limit is too costly to repeat for every small change.
        attempt.until = agent().timers.now
                + (search.result == PlanResult.LIMIT ? row.goal().retry() : 0);
        attempt.fingerprint = search.fingerprintOfFailure();
        if (!known && agent().hasListeners()) {
            String name = design.tasks[goal].name();
            Supplier<String> why = search.whyNot();
            choice.notes.add(AgentEvent.note(
                    agent(), () -> ActiveGoal.label(name, target) + " is passed over: " + why.get(), null));
        }
    }

    private void choose(Candidate row) {
        NoPlanCache.Attempt last = perception().noPlans.failure(row.goal().task(), row.target());
        if (last != null) {
            last.failed = false;
        }
        choice.row.copy(row);
        choice.score = row.score();
        choice.drawn = phase == Phase.DRAWING;
        phase = choice.drawn || variety() == 0 ? Phase.SWITCH : Phase.DRAWING;
        if (phase == Phase.DRAWING) {
            close.fill(choice.row, ranking, variety());
        }
    }

    private void chooseNoGoal() {
        phase = current == null ? Phase.KEEP : Phase.SWITCH;
    }

    private void scoreCurrent() {
        choice.currentScore =
                current == null ? Double.NaN : GoalScoring.eligibleScore(current, perception().context, currentTarget);
    }

    /** Returns whether the current goal would be kept even if that rival had a plan, which then need not be looked for. */
    private boolean keepsCurrentOver(Candidate rival, double score) {
        return current != null
                && (RankOrder.isWithinVariety(current, choice.currentScore, rival.goal(), score, variety())
                        || (current.priority() > rival.goal().priority() && !Double.isNaN(choice.currentScore)));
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
