package dev.ponder.editor.simulation;

import dev.ponder.design.Condition;
import dev.ponder.design.Design;
import dev.ponder.design.Expectation;
import dev.ponder.design.PlacedFormula;
import dev.ponder.design.Scenario;
import dev.ponder.design.SimulationSettings;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.link.AgentSnapshots;
import dev.ponder.link.Frame;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.InputType;
import dev.ponder.situation.Situation;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A situation that is ready to be played forward by the engine's agent. It never changes, so its runs share it between threads. */
public final class Simulation {
    private static final int TICKS_PER_CHECKPOINT = 64;

    /** Results are held for this many runs per core before they are handed on in order. */
    private static final int RUNS_PER_CORE = 8;

    public final Scorer scorer;
    public final SimulationSettings settings;
    public final Expectation expect;
    final long ticks;
    final double tickLength;
    final StartingState start;
    final SimulatedTask[] tasks;
    final Rate[] drifts;
    final InputWriter writer;
    final List<EventSchedule.Event> events;
    final List<String> actions;
    final List<CompiledInput> predicates;
    private final List<ConditionWatch.Watched> conditions = new ArrayList<>();
    private final Runnable checkpoint;

    /**
     * Takes settings that have no {@link SimulationSettings#mistake}.
     *
     * @param checkpoint is called often, on any thread, and may stop the runs with a {@link CancellationException}
     */
    public Simulation(
            Scorer scorer, Situation situation, SimulationSettings settings, Expectation expect, Runnable checkpoint) {
        this.scorer = scorer;
        this.settings = settings;
        this.expect = expect;
        this.checkpoint = checkpoint;
        ticks = settings.ticks();
        tickLength = settings.tickLength();
        start = new StartingState(scorer, situation);
        Design design = scorer.design();
        SimulationFormulas formulas = new SimulationFormulas(scorer);
        tasks = IntStream.range(0, design.tasks().size())
                .mapToObj(i -> SimulatedTask.of(scorer, formulas, i))
                .toArray(SimulatedTask[]::new);
        drifts = design.inputs().stream()
                .flatMap(input -> Rate.of(scorer, formulas, input.name(), input.drift()))
                .toArray(Rate[]::new);
        writer = new InputWriter(
                design, Stream.concat(Stream.of(drifts), Stream.of(tasks).flatMap(task -> task.rates().stream())));
        events = settings.events().stream()
                .map(event -> new EventSchedule.Event(
                        event,
                        TargetSetup.of(scorer, event.add()),
                        formulas.effects(PlacedFormula.Role.EVENT, event.effects())))
                .toList();
        actions = Stream.of(scorer.compiled().tasks())
                .map(task -> Names.key(task.body().action()))
                .distinct()
                .toList();
        predicates = design.inputs().stream()
                .map(scorer::input)
                .filter(input -> input.type() == InputType.PREDICATE)
                .distinct()
                .toList();
        for (boolean atEnd : new boolean[] {false, true}) {
            for (Condition condition : atEnd ? expect.atEnd() : expect.always()) {
                conditions.add(new ConditionWatch.Watched(
                        condition,
                        atEnd,
                        formulas.value(
                                PlacedFormula.Role.CONDITION, scorer.catalog().text(condition))));
            }
        }
    }

    public static Simulation of(Scorer scorer, Scenario scenario, Runnable checkpoint) {
        return new Simulation(
                scorer, scorer.catalog().situation(scenario), scenario.simulation(), scenario.expect(), checkpoint);
    }

    /** Returns the positions of the character's goals among the tasks. */
    public List<Integer> goals() {
        return Stream.of(start.profile.goals()).map(CompiledGoal::task).toList();
    }

    public String name(int task) {
        return scorer.design().tasks().get(task).name();
    }

    /** Plays each run, on every core, and hands on the results in the order of their seeds. */
    public <R> void forEachRun(IntFunction<R> play, Consumer<R> inOrder) {
        forEachRun(play, inOrder, true);
    }

    <R> void forEachRun(IntFunction<R> play, Consumer<R> inOrder, boolean everyCore) {
        int batch = everyCore ? RUNS_PER_CORE * Runtime.getRuntime().availableProcessors() : 1;
        for (int first = 1; first <= settings.runs(); first += batch) {
            IntStream.rangeClosed(first, Math.min(settings.runs(), first + batch - 1))
                    .parallel()
                    .mapToObj(play)
                    .toList()
                    .forEach(inOrder);
        }
    }

    public RunResult play(int seed) {
        return play(seed, List.of());
    }

    RunResult play(int seed, List<TickListener> more) {
        List<ConditionWatch> watches =
                conditions.stream().map(ConditionWatch::new).toList();
        SimulatedGame game = playUntil(
                seed, ticks, Stream.concat(watches.stream(), more.stream()).toArray(TickListener[]::new));
        return game.result(watches.stream().flatMap(watch -> watch.breach(this)).toList());
    }

    /** Returns what the agent knows and does at a time of the first run, when it has just thought. */
    public Frame frameAt(double time) {
        SimulatedGame game = playUntil(1, tickAt(time));
        game.think();
        return AgentSnapshots.frame(game.agent, AgentSnapshots.now(game.agent), List.of())
                .withTime(game.time());
    }

    long tickAt(double time) {
        return Math.max(0, Math.min(ticks - 1, (long) Math.floor(time / tickLength + 1e-6)));
    }

    /** Returns when a tick begins. */
    double timeOf(long tick) {
        return tick >= ticks ? settings.seconds() : Rounding.significant(tick * tickLength, 12);
    }

    double lengthOf(long tick) {
        return tick < ticks - 1 ? tickLength : settings.seconds() - tick * tickLength;
    }

    private SimulatedGame playUntil(int seed, long end, TickListener... listeners) {
        SimulatedGame game = new SimulatedGame(this, seed);
        for (TickListener listener : listeners) {
            listener.started(game);
        }
        for (; game.tick < end; game.tick++) {
            if (game.tick % TICKS_PER_CHECKPOINT == 0) {
                checkpoint.run();
            }
            game.think();
            for (TickListener listener : listeners) {
                listener.thought(game);
            }
            game.act();
            for (TickListener listener : listeners) {
                listener.ticked(game);
            }
        }
        return game;
    }
}
