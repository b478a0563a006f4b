package dev.ponder.former.score;

import dev.ponder.design.Input;
import java.util.List;
import java.util.Set;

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
        return challenge(scene, winner);
    }

    /** Decides between them and the winner of another lineup. */
    public boolean challenge(Scene scene, Decision winner) {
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

    /** Returns the goals that read an input, or else those that do not. */
    public Lineup reading(Input input, boolean reads) {
        return new Lineup(inFileOrder.stream()
                .filter(goal -> (goal.group() != null && goal.group().reads(Set.of(input))) == reads)
                .toList());
    }

    /** Returns the best goal that reads none of those inputs, and the goals that might beat it. */
    Lineup whileOnlyChanging(Set<Input> inputs, Scene scene) {

        Decision steadiest = new Decision();
        new Lineup(inFileOrder.stream()
                        .filter(goal -> goal.group() != null && !goal.group().reads(inputs))
                        .toList())
                .decide(scene, steadiest);
        return new Lineup(inFileOrder.stream()
                .filter(goal -> goal.task() == steadiest.task() || goal.mightBeat(steadiest, inputs, scene))
                .toList());
    }
}
