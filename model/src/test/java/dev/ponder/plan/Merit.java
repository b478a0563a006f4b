package dev.ponder.plan;

import dev.ponder.design.Task;
import java.util.List;
import java.util.stream.Stream;

/**
 * How good a plan is; the lower, the better.
 *
 * @param options the position of each option and the rank of each candidate taken in the goal's own tree, in the order of running
 */
record Merit(List<Integer> options, double cost, int steps) implements Comparable<Merit> {
    static final Merit NOTHING = new Merit(List.of(), 0, 0);

    Merit taking(int option) {
        return new Merit(Stream.concat(options.stream(), Stream.of(option)).toList(), cost, steps);
    }

    Merit running(Task simple) {
        return running(simple.body().cost());
    }

    Merit running(double stepCost) {
        return new Merit(options, Math.rint((cost + stepCost) * 1e6) / 1e6, steps + 1);
    }

    @Override
    public int compareTo(Merit other) {
        for (int i = 0; i < Math.min(options.size(), other.options.size()); i++) {
            if (!options.get(i).equals(other.options.get(i))) {
                return options.get(i) - other.options.get(i);
            }
        }
        if (options.size() != other.options.size()) {
            return options.size() - other.options.size();
        }
        return cost != other.cost ? Double.compare(cost, other.cost) : steps - other.steps;
    }
}
