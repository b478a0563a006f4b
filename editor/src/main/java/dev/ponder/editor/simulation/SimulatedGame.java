package dev.ponder.editor.simulation;

import dev.ponder.agent.AgentCore;
import dev.ponder.agent.BrainCore;
import dev.ponder.agent.LoadedDesign;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Program;
import dev.ponder.score.Blackboard;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The made-up game of one run: the engine's agent, and all that happens to it from tick to tick. */
final class SimulatedGame {
    static final int NONE = -1;

    final Simulation simulation;
    final AgentCore agent;
    final Blackboard own;
    final RateChanges changes;

    /** The number of the tick in hand, from 0. */
    long tick;

    /** The goal that has this tick, and the simple task that has been stepped in it; {@link #NONE} for none. */
    int goal = NONE;

    int step = NONE;

    /** Whether a goal was taken up in this tick, and whether it cut another one short. */
    boolean switched;

    boolean interrupted;

    private final int seed;
    private final EventSchedule events;
    private final @Nullable SplittableRandom[] chances;
    private final long[] ticksByGoal;
    private final long[] starts;
    private long startsCounted;

    SimulatedGame(Simulation simulation, int seed) {
        this.simulation = simulation;
        this.seed = seed;
        events = new EventSchedule(simulation.events);
        chances = new SplittableRandom[simulation.tasks.length];
        starts = new long[simulation.tasks.length];
        ticksByGoal = new long[simulation.tasks.length + 1];
        BrainCore brain = new BrainCore(new LoadedDesign(
                "the simulation", new Program(simulation.scorer.compiled(), new int[0], List.of(), null)));
        brain.random.seed(seed);
        simulation.actions.forEach(name -> brain.callbacks.addAction(name, () -> new SimulatedAction(this)));
        for (CompiledInput input : simulation.predicates) {
            brain.callbacks.addAsked(
                    brain.design,
                    input.name(),
                    input.type(),
                    0,
                    (self, target) -> InputWriter.answers(target != null ? target : self)[input.slot()]);
        }
        brain.callbacks.taskEnd = this::complete;
        agent = simulation.start.spawn(brain, simulation.writer);
        own = agent.board();
        changes = new RateChanges(own, simulation.writer);
    }

    /** The first half of a tick: the events that are due happen, and the agent thinks. */
    void think() {
        events.playUntil((tick + 1e-6) * simulation.tickLength, agent, simulation.writer);
        boolean hadGoal = agent.active.name() != null;
        switched = false;
        agent.think(agent.brain.unlimited);
        countStart();
        interrupted = switched && hadGoal;
        goal = agent.active.name() == null ? NONE : agent.timers.latest();
    }

    /** The second half: the agent steps, and drift and rates apply. */
    void act() {
        double seconds = simulation.lengthOf(tick);
        step = NONE;
        agent.step(seconds);
        countStart();
        ticksByGoal[goal + 1]++;
        for (Rate drift : simulation.drifts) {
            if (!drift.input().ofTarget()) {
                changes.add(drift, null, null);
            }
            for (int i = 0; drift.input().ofTarget() && i < own.targets().size(); i++) {
                changes.add(drift, own.targets().get(i), own.targets().get(i));
            }
        }
        changes.apply(seconds);
    }

    /** Returns a number from 0 to 1. Each task has a series of its own, so that a change to one goal leaves the others' luck as it was. */
    double draw(CompiledTask task) {
        SplittableRandom random = chances[task.index()];
        if (random == null) {
            random = new SplittableRandom(
                    ((long) seed << Integer.SIZE) + Names.key(task.name()).hashCode());
            chances[task.index()] = random;
        }
        return random.nextDouble();
    }

    void complete(CompiledTask ended, @Nullable Blackboard target, @Nullable Blackboard goalTarget) {
        SimulatedTask task = simulation.tasks[ended.index()];
        simulation.writer.apply(task.effects(), own, target, goalTarget);
        new PostRepair(simulation.writer, own, target, goalTarget).repair(task.posts());
    }

    /** Returns the time at which the tick in hand began. */
    double time() {
        return simulation.timeOf(tick);
    }

    /** Call it after the last tick. */
    RunResult result(List<Breach> breaches) {
        double shortfall = simulation.tickLength - simulation.lengthOf(simulation.ticks - 1);
        List<Double> seconds = IntStream.range(0, ticksByGoal.length)
                .mapToObj(i -> ticksByGoal[i] == 0
                        ? 0.0
                        : Rounding.significant(
                                ticksByGoal[i] * simulation.tickLength - (i == goal + 1 ? shortfall : 0), 12))
                .toList();
        return new RunResult(
                seed,
                seconds.subList(1, seconds.size()),
                seconds.get(0),
                Arrays.stream(starts).boxed().toList(),
                breaches);
    }

    /** A think or a step takes up at most one goal. */
    private void countStart() {
        if (agent.timers.runs() != startsCounted) {
            startsCounted = agent.timers.runs();
            goal = agent.timers.latest();
            starts[goal]++;
            switched = true;
        }
    }
}
