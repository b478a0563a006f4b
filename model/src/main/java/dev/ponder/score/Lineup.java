package dev.ponder.score;

import dev.ponder.design.Input;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Goals in the order in which they are best tried. */
public final class Lineup {
    private final List<Goal> inFileOrder;
    private final Goal[] likeliestFirst;

    Lineup(List<Goal> goals) {
        inFileOrder = List.copyOf(goals);
        likeliestFirst = goals.stream().sorted(Goal.LIKELIEST_FIRST).toArray(Goal[]::new);
    }

    List<Goal> goals() {
        return inFileOrder;
    }

    /** Finds the winner among them without looking up a name or allocating, and returns whether there is one. */
    public boolean decide(Scene scene, Decision winner) {
        winner.clear();
        List<Facts> targets = scene.targets();
        for (Goal goal : likeliestFirst) {
            if (!goal.isTargeted()) {
                goal.compete(scene, null, winner);
                continue;
            }
            for (int i = 0; i < targets.size(); i++) {
                if (goal.takes(targets.get(i))) {
                    goal.compete(scene, targets.get(i), winner);
                }
            }
        }
        return winner.task() != Scene.NONE;
    }

    /** Returns the goals that read one of those inputs, and the best of the rest. */
    Lineup whileOnlyChanging(Set<Input> inputs, Scene scene) {
        Predicate<Goal> moves = goal -> goal.group() != null && goal.group().reads(inputs);
        Decision steadiest = new Decision();
        new Lineup(inFileOrder.stream().filter(moves.negate()).toList()).decide(scene, steadiest);
        return new Lineup(inFileOrder.stream()
                .filter(moves.or(goal -> goal.task() == steadiest.task()))
                .toList());
    }
}
