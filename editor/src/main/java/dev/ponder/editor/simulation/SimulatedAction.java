package dev.ponder.editor.simulation;

import static java.util.Objects.requireNonNull;

import dev.ponder.agent.ActionCallback;
import dev.ponder.agent.ActionRunner;
import dev.ponder.agent.TargetCore;
import dev.ponder.agent.TaskStatus;
import dev.ponder.program.Expression;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ExpressionEvaluator;
import org.jspecify.annotations.Nullable;

/** One run of a simple task in a simulation: it takes its time, and then succeeds or fails. */
final class SimulatedAction implements ActionCallback {
    /** As a share of a step. Ten steps of 0.1 seconds add up to a little less than 1. */
    private static final double TIME_TOLERANCE = 1e-3;

    private final SimulatedGame game;
    private double duration;

    SimulatedAction(SimulatedGame game) {
        this.game = game;
    }

    @Override
    public void start(ActionRunner run) {
        SimulatedTask task = task(run);
        double given = task.duration() == null ? Double.NaN : value(task.duration(), run);
        duration = !Double.isNaN(given) ? given : task.until() == null ? 1 : Double.POSITIVE_INFINITY;
    }

    @Override
    public TaskStatus step(ActionRunner run) {
        SimulatedTask task = task(run);
        if (!run.during) {
            game.step = requireNonNull(run.task).index();
        }
        for (int i = 0; i < task.rates().size(); i++) {
            game.changes.add(task.rates().get(i), board(run.target), board(run.agent.runner.target));
        }
        if (run.elapsed + TIME_TOLERANCE * run.dt < duration
                && (task.until() == null || value(task.until(), run) != 1)) {
            return TaskStatus.RUNNING;
        }
        if (task.fails() > 0 && game.draw(requireNonNull(run.task)) < task.fails()) {
            run.reason = "by chance";
            return TaskStatus.FAILURE;
        }
        if (run.during) {
            // The engine reports the end of the plan's own tasks only.
            game.complete(requireNonNull(run.task), board(run.target), board(run.agent.runner.target));
        }
        return TaskStatus.SUCCESS;
    }

    @Override
    public void stop(ActionRunner run, TaskStatus status) {}

    private SimulatedTask task(ActionRunner run) {
        return game.simulation.tasks[requireNonNull(run.task).index()];
    }

    private static double value(Expression formula, ActionRunner run) {
        return ExpressionEvaluator.component(
                formula, 0, run.agent.board(), board(run.target), board(run.agent.runner.target));
    }

    private static @Nullable Blackboard board(@Nullable TargetCore target) {
        return target == null ? null : target.board();
    }
}
