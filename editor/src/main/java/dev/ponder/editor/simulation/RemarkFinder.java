package dev.ponder.editor.simulation;

import dev.ponder.design.Input;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.explain.OscillationFinder;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.situation.GoalTarget;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/** Watches one run for dithering, time with no goal, and inputs that drift or rates press against an end of their range. */
final class RemarkFinder implements TickListener {
    /** With long ticks, a goal that is held for no more than this many counts as dropped at once. */
    private static final int MAX_HOLD_TICKS = 5;

    private static final int MAX_OSCILLATIONS = 200;
    private static final double MIN_IDLE_SHARE = 0.01;
    private static final double MIN_PINNED_SHARE = 0.25;

    final List<OscillationFinder.Found> oscillations = new ArrayList<>();
    private final Simulation simulation;
    private final OscillationFinder finder;
    private final Input[] clamped;
    private final int[] slots;

    /** For each of those inputs, two entries: its min, then its max. */
    private final long[] pinnedTicks;

    private final long[] firstPinned;
    private long firstIdle = -1;

    RemarkFinder(Simulation simulation) {
        this.simulation = simulation;
        finder = new OscillationFinder(
                Math.max(OscillationFinder.MAX_HOLD_SECONDS, (MAX_HOLD_TICKS + 0.5) * simulation.tickLength), found -> {
                    if (oscillations.size() < MAX_OSCILLATIONS) {
                        oscillations.add(found);
                    }
                });
        Scorer scorer = simulation.scorer;
        clamped = InputExtremes.ownNumbers(scorer.design()).stream()
                .filter(input -> simulation.writer.isClamped(scorer.input(input).index()))
                .toArray(Input[]::new);
        slots = Stream.of(clamped).mapToInt(input -> scorer.input(input).slot()).toArray();
        pinnedTicks = new long[2 * slots.length];
        firstPinned = new long[2 * slots.length];
    }

    @Override
    public void ticked(SimulatedGame game) {
        if (game.switched) {
            finder.add(
                    new OscillationFinder.Start(
                            new GoalTarget(simulation.name(game.goal), null),
                            game.tick * simulation.tickLength,
                            game.goal),
                    game.interrupted,
                    false);
        }
        if (firstIdle < 0 && game.goal == SimulatedGame.NONE) {
            firstIdle = game.tick;
        }
        for (int i = 0; i < slots.length; i++) {
            double value = game.own.get(slots[i]);
            int end = value <= clamped[i].min() ? 2 * i : value >= clamped[i].max() ? 2 * i + 1 : -1;
            if (end >= 0 && game.changes.pushedPastEnd(slots[i]) && pinnedTicks[end]++ == 0) {
                firstPinned[end] = game.tick;
            }
        }
    }

    /** Call it after the last tick. Each remark has a key, which is the same for the same fault in another run. */
    Map<Object, Remark> remarks(RunResult run) {
        finder.finish();
        Map<Object, Remark> remarks = new LinkedHashMap<>();
        String inRun = run.seed() == 1 ? "." : " in run " + run.seed() + ".";
        DoubleUnaryOperator shown = time -> run.seed() == 1 ? time : Double.NaN;
        oscillations.stream()
                .sorted(Comparator.comparingInt(found -> -found.switches()))
                .forEach(found -> remarks.putIfAbsent(
                        Set.of(found.one(), found.other()),
                        new Remark(
                                "%s and %s flip %d times in %s%s Momentum would steady them."
                                        .formatted(
                                                found.one().task(),
                                                found.other().task(),
                                                found.switches(),
                                                TimeText.brief(found.last().time()
                                                        - found.first().time()),
                                                inRun),
                                shown.applyAsDouble(found.first().time()),
                                new Place(Section.TASK, found.first().mark()))));
        if (run.idle() >= MIN_IDLE_SHARE * simulation.settings.seconds()) {
            remarks.put(
                    Place.DESIGN,
                    new Remark(
                            "No goal runs for " + TimeText.brief(run.idle()) + inRun,
                            shown.applyAsDouble(simulation.timeOf(firstIdle)),
                            Place.DESIGN));
        }
        for (int end = 0; end < pinnedTicks.length; end++) {
            Input input = clamped[end / 2];
            if (pinnedTicks[end] >= MIN_PINNED_SHARE * simulation.ticks) {
                remarks.put(
                        end,
                        new Remark(
                                "%s stays at its %s, %s, for %s%s"
                                        .formatted(
                                                input.name(),
                                                end % 2 == 0 ? "min" : "max",
                                                Rounding.brief(end % 2 == 0 ? input.min() : input.max()),
                                                TimeText.brief(Math.min(
                                                        simulation.settings.seconds(),
                                                        pinnedTicks[end] * simulation.tickLength)),
                                                inRun),
                                shown.applyAsDouble(simulation.timeOf(firstPinned[end] + 1)),
                                new Place(
                                        Section.INPUT,
                                        simulation.scorer.input(input).index())));
            }
        }
        return remarks;
    }
}
