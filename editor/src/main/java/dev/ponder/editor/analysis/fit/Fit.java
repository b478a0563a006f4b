package dev.ponder.editor.analysis.fit;

import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.editor.analysis.Verdict;
import dev.ponder.editor.edit.Structure;
import dev.ponder.plan.Planner;
import dev.ponder.score.Scorer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;

/**
 * A small change of weights and curves, and what it does for the scenarios. Those that passed still pass.
 *
 * @param was a verdict for each scenario before the change; {@code now} likewise after it
 * @param obstacles why some still fail
 */
public record Fit(
        Design before, Design after, List<Move> moves, List<Verdict> was, List<Verdict> now, List<Obstacle> obstacles) {
    public static final long DEFAULT_SEED = 1;

    public static Fit of(Design design, long seed) {
        return of(design, Place.DESIGN, seed, () -> false, share -> {});
    }

    /**
     * Searches. The same design, limit and seed give the same fit.
     *
     * @param limit the goal or member whose numbers may move, or the design for all; a use stands for its shared entry too
     * @param progress takes the share that is done
     * @throws java.util.concurrent.CancellationException soon after {@code cancelled} turns true
     */
    public static Fit of(Design design, Place limit, long seed, BooleanSupplier cancelled, DoubleConsumer progress) {
        Planner planner = new Planner(new Scorer(design));
        List<Verdict> was = verdicts(planner);
        if (was.stream().noneMatch(Verdict::failed)) {
            return new Fit(design, design, List.of(), was, was, List.of());
        }
        Effort effort = new Effort(cancelled, progress);
        Board board = new Board(planner.scorer());
        List<Obstacle> obstacles = new ArrayList<>();
        List<Trial> trials = new ArrayList<>();
        for (int i = 0; i < was.size(); i++) {
            if (was.get(i).checked()) {
                Trial trial = new Trial(design.scenarios().get(i), was.get(i).passed(), planner, board);
                effort.spend(trial.size());
                String impossible = trial.whyImpossible();
                if (impossible == null) {
                    trials.add(trial);
                } else {
                    obstacles.add(Obstacle.impossible(trial.scenario.name(), impossible));
                }
            }
        }
        Place shared = Structure.resolve(planner.scorer().catalog(), limit);
        Predicate<Knob> free =
                knob -> limit.equals(Place.DESIGN) || limit.holds(knob.place) || shared.holds(knob.place);
        tune(board, new Search(board, seed), new Aim(trials, 0, free, effort), obstacles);
        return judged(design, was, board, obstacles);
    }

    public boolean succeeded() {
        return now.stream().noneMatch(Verdict::failed);
    }

    /** Returns "15 of 17 scenarios" for those that pass. */
    public static String passing(List<Verdict> verdicts) {
        long checked = verdicts.stream().filter(Verdict::checked).count();
        return verdicts.stream().filter(Verdict::passed).count() + " of " + checked
                + (checked == 1 ? " scenario" : " scenarios");
    }

    private static void tune(Board board, Search search, Aim bare, List<Obstacle> obstacles) {
        bare.effort().reach(0.1);
        List<Trial> kept = search.meet(bare) ? bare.trials() : Triage.keep(board, search, bare, obstacles);
        bare.effort().reach(0.7);
        Aim aim = bare.withTrials(kept).withShare(1);
        double[] passing = board.setting();
        if (!search.meet(aim) && !aim.withShare(0).isMet()) {
            board.restore(passing);
        }
        kept.forEach(Trial::settle);
        Pruning pruning = new Pruning(board, aim);
        pruning.prune();
        bare.effort().reach(0.85);

        // Numbers moved one by one from the start are sometimes fewer than those left by pruning.
        double[] pruned = board.setting();
        double cost = board.cost();
        board.reset();
        if (Descent.run(aim)) {
            pruning.prune();
        }
        if (!aim.isMet() || board.cost() >= cost) {
            board.restore(pruned);
        }
        pruning.round();
        bare.effort().reach(1);
    }

    /** The search only steers. What passes is decided as everywhere else, on the design as it will be saved. */
    private static Fit judged(Design design, List<Verdict> was, Board board, List<Obstacle> obstacles) {
        List<Verdict> now = verdicts(new Planner(new Scorer(board.design())));
        boolean harms = false;
        for (int i = 0; i < was.size(); i++) {
            harms |= was.get(i).passed() && now.get(i).failed();
        }
        if (harms) {
            board.reset();
            now = was;
        }
        for (int i = 0; i < now.size(); i++) {
            String name = design.scenarios().get(i).name();
            if (now.get(i).failed()
                    && obstacles.stream()
                            .noneMatch(obstacle -> obstacle.scenarios().contains(name))) {
                obstacles.add(Obstacle.gaveUp(name));
            }
        }
        List<Move> moves = board.moved().stream()
                .map(Move::of)
                .sorted(Comparator.comparing((Move move) -> move.place().section())
                        .thenComparingInt(move -> move.place().index())
                        .thenComparing(
                                move -> move.place().path().stream()
                                        .mapToInt(Integer::intValue)
                                        .toArray(),
                                Arrays::compare))
                .toList();
        return new Fit(
                design,
                board.design(),
                moves,
                was,
                now,
                now.stream().anyMatch(Verdict::failed) ? List.copyOf(obstacles) : List.of());
    }

    private static List<Verdict> verdicts(Planner planner) {
        return planner.scorer().design().scenarios().stream()
                .map(scenario -> Verdict.of(planner, scenario))
                .toList();
    }
}
