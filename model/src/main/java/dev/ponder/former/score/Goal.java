package dev.ponder.former.score;

import dev.ponder.design.Appeal;
import dev.ponder.design.Input;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A compiled goal, as one profile has it.
 *
 * @param group null if the goal is broken
 * @param kinds the kinds of target that it takes; null for any
 * @param most its score when its group gives 1 and it is not current. This, {@code isTargeted} and {@code priority} follow from the
 *     appeal, and spare the fast path a look there
 */
public record Goal(
        int task,
        String name,
        Appeal appeal,
        @Nullable GroupTerm group,
        @Nullable BitSet kinds,
        double multiplier,
        boolean isTargeted,
        int priority,
        double most) {

    /** The sooner a good row is found, the more of the others can be skipped. */
    static final Comparator<Goal> LIKELIEST_FIRST = Comparator.comparingInt(Goal::priority)
            .thenComparingDouble(Goal::most)
            .reversed();

    Goal(int task, String name, Appeal appeal, @Nullable GroupTerm group, @Nullable BitSet kinds, double multiplier) {
        this(
                task,
                name,
                appeal,
                group,
                kinds,
                multiplier,
                !appeal.targets().isEmpty(),
                appeal.priority(),
                appeal.weight() * multiplier);
    }

    public boolean takes(Facts target) {
        return kinds == null || (target.kind >= 0 && kinds.get(target.kind));
    }

    /** Returns the final score of one row if that is {@code ok}, else NaN. It allocates nothing. */
    public double bid(Scene scene, @Nullable Facts target) {
        double score = scene.isCooling(task, target) ? Double.NaN : score(scene, target);
        return score > appeal.minScore() ? score : Double.NaN;
    }

    /** Returns the final score of one row whatever its status, or NaN if the goal is broken. It allocates nothing. */
    public double score(Scene scene, @Nullable Facts target) {
        return group == null ? Double.NaN : finalScore(group.score(scene.own(), target), scene.isCurrent(task, target));
    }

    void compete(Scene scene, @Nullable Facts target, Decision best) {
        boolean current = scene.isCurrent(task, target);
        double floor = best.floorFor(priority) / (current ? finalScore(1, true) : most);
        if (floor > 1 || group == null || scene.isCooling(task, target)) {
            return;
        }
        double share = group.scoreUnlessBelow(floor, scene.own(), target);
        if (share < floor) {
            return;
        }
        double score = finalScore(share, current);
        if (score > appeal.minScore() && best.isBeatenBy(task, priority, score, current)) {
            best.take(task, target, priority, score, current);
        }
    }

    /** Returns whether a change of only those inputs could make one of its rows beat that one. */
    boolean mightBeat(Decision best, Set<Input> changing, Scene scene) {
        GroupTerm sound = group;
        Stream<@Nullable Facts> targets =
                isTargeted ? scene.targets().stream().filter(this::takes) : Stream.of((Facts) null);
        return sound != null
                && sound.reads(changing)
                && targets.anyMatch(target -> {
                    double bound =
                            finalScore(sound.atMost(changing, scene.own(), target), scene.isCurrent(task, target))
                                    * (1 + Decision.MARGIN);
                    return bound > appeal.minScore() && bound >= best.floorFor(priority);
                });
    }

    Row row(Scene scene, @Nullable Facts target, boolean explained) {
        boolean current = scene.isCurrent(task, target);
        if (group == null || (target == null && isTargeted())) {
            return new Row(
                    task,
                    name,
                    null,
                    0,
                    group == null ? Status.BROKEN : Status.NO_TARGET,
                    null,
                    appeal,
                    multiplier,
                    current);
        }
        Scored.Branch scored = explained ? group.explain(scene.own(), target, new Place(Section.TASK, task), 1) : null;
        double score = finalScore(scored == null ? group.score(scene.own(), target) : scored.score(), current);
        Status status =
                scene.isCooling(task, target) ? Status.COOLING : score > appeal.minScore() ? Status.OK : Status.LOW;
        return new Row(
                task, name, target == null ? null : target.id(), score, status, scored, appeal, multiplier, current);
    }

    private double finalScore(double groupScore, boolean current) {
        return groupScore * appeal.weight() * multiplier * appeal.momentumFactor(current);
    }

    public Goal withMultiplier(double multiplier) {
        return new Goal(task, name, appeal, group, kinds, multiplier);
    }
}
