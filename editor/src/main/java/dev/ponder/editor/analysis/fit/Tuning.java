package dev.ponder.editor.analysis.fit;

import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.editor.analysis.Verdict;
import dev.ponder.editor.edit.Structure;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.Scorer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** The stages of a {@link Fit}: find numbers that pass, widen the margins, make the change small, and judge it. */
final class Tuning {
    private Tuning() {}

    static Fit run(Design design, Place limit, long seed, Effort effort) {
        PlanFinder finder = finder(design, effort);
        List<Verdict> was = verdicts(finder, effort);
        if (was.stream().noneMatch(Verdict::failed)) {
            return new Fit(design, design, List.of(), was, was, List.of());
        }
        Board board = new Board(finder.scorer());
        List<Obstacle> obstacles = new ArrayList<>();
        List<Trial> trials = new ArrayList<>();
        for (int i = 0; i < was.size(); i++) {
            if (was.get(i).checked()) {
                Trial trial = new Trial(design.scenarios().get(i), was.get(i).passed(), finder, board);
                effort.spend(trial.size());
                String impossible = trial.whyImpossible();
                if (impossible == null) {
                    trials.add(trial);
                } else {
                    obstacles.add(Obstacle.impossible(trial.scenario.name(), impossible));
                }
            }
        }
        Place shared = Structure.resolve(finder.scorer().catalog(), limit);
        Predicate<Knob> free =
                knob -> limit.equals(Place.DESIGN) || limit.holds(knob.place) || shared.holds(knob.place);
        tune(board, new Search(board, seed), new Aim(trials, 0, free, effort), obstacles);
        return judged(design, was, board, obstacles, effort);
    }

    private static PlanFinder finder(Design design, Effort effort) {
        return new PlanFinder(new Scorer(design), (work, progress) -> effort.stopIfCancelled());
    }

    private static List<Verdict> verdicts(PlanFinder finder, Effort effort) {
        List<Verdict> verdicts = Verdict.ofAll(finder);
        if (verdicts.stream().anyMatch(Verdict::pending)) {
            effort.stopIfCancelled();
        }
        return verdicts;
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
    private static Fit judged(Design design, List<Verdict> was, Board board, List<Obstacle> obstacles, Effort effort) {
        List<Verdict> now = verdicts(finder(board.design(), effort), effort);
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
}
