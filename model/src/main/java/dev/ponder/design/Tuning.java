package dev.ponder.design;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells the commonest edit from all others: one that changes only the curves, weights and other numbers of some goals. */
public final class Tuning {
    private Tuning() {}

    /** Returns the positions of those goals, or null if anything else differs. It goes by identity, so it is quick but may miss. */
    public static @Nullable BitSet goals(Design before, Design after) {
        List<Task> old = before.tasks();
        List<Task> tasks = after.tasks();
        boolean restIsSame = before.helpers() == after.helpers()
                && before.name().equals(after.name())
                && old.size() == tasks.size()
                && Stream.of(
                                Section.INPUT,
                                Section.KIND,
                                Section.SHARED,
                                Section.PROFILE,
                                Section.TRAIT,
                                Section.SCENARIO)
                        .allMatch(section -> before.entries(section) == after.entries(section));
        BitSet goals = new BitSet();
        for (int i = 0; restIsSame && i < tasks.size(); i++) {
            if (old.get(i) != tasks.get(i)) {
                restIsSame = withoutNumbers(old.get(i)).equals(withoutNumbers(tasks.get(i)));
                goals.set(i);
            }
        }
        return restIsSame ? goals : null;
    }

    private static Task withoutNumbers(Task task) {
        Group score = task.score();
        return score == null
                ? task
                : task.withScore((Group) withoutNumbers(score))
                        .withSettings(task.settings()
                                .withWeight(1)
                                .withPriority(0)
                                .withMinScore(0)
                                .withMomentum(0)
                                .withCooldown(0)
                                .withRetry(0));
    }

    private static Member withoutNumbers(Member member) {
        if (member instanceof Group group) {
            return group.withCurve(null)
                    .withMembers(
                            group.members().stream().map(Tuning::withoutNumbers).toList())
                    .withWeight(1);
        }
        return (member instanceof Consideration consideration ? consideration.withCurve(null) : member).withWeight(1);
    }
}
