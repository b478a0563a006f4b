package dev.ponder.former.plan;

import dev.ponder.program.TaskKind;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The tasks that could ever be in one goal's plan, and the least that it costs to have an input changed. It holds no state. */
final class Scope {
    /**
     * The least that a plan pays each time a helper changes one input. A helper's price is shared out among its inputs.
     *
     * @param stride the most that one helper adds or takes away; infinite if one can do more than add
     */
    record Price(double cost, double steps, double stride) {
        Price orLess(Price other) {
            return new Price(Math.min(cost, other.cost), Math.min(steps, other.steps), Math.max(stride, other.stride));
        }
    }

    final Set<Operator> tasks;
    /** In the order of the file. */
    final List<Operator> helpers;

    /** The inputs for which a helper can be added whose steps or options change something too. */
    final BitSet invitations = new BitSet();

    private final Map<Integer, Price> prices = new HashMap<>();

    Scope(Operator goal, List<Operator> allHelpers) {
        tasks = goal.tree();
        BitSet read = new BitSet();
        Set<Operator> useful = new HashSet<>();
        for (int known = -1; known != useful.size(); ) {
            known = useful.size();
            tasks.forEach(task -> task.needs.forEach(
                    check -> Arrays.stream(check.quantity.inputs).forEach(read::set)));
            allHelpers.stream()
                    .filter(helper -> helper.changed.intersects(read) && useful.add(helper))
                    .forEach(helper -> tasks.addAll(helper.tree()));
        }
        helpers = allHelpers.stream().filter(useful::contains).toList();
        for (Operator helper : helpers) {
            if (helper.parts.stream().anyMatch(part -> part.operator().touched.intersects(read))) {
                invitations.or(helper.changed);
            }
            int[] inputs = helper.touched.stream().filter(read::get).toArray();
            for (int input : inputs) {
                Change change = helper.kind() == TaskKind.SIMPLE ? helper.changes.get(input) : null;
                double stride = change != null && change.kind() == Change.Kind.ADD
                        ? Math.abs(change.amount())
                        : Double.POSITIVE_INFINITY;
                prices.merge(
                        input,
                        new Price(helper.leastCost / inputs.length, helper.leastSteps / inputs.length, stride),
                        Price::orLess);
            }
        }
    }

    /** Returns null if no helper changes the input. */
    @Nullable
    Price price(int input) {
        return prices.get(input);
    }
}
