package dev.ponder.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A task network as a game would write it by hand: objects and lambdas, taken apart depth first, with no helpers and no scores. */
final class PlainDecomposer {
    /** Adds its primitive tasks to the plan and their effects to the state, or returns false. */
    interface Task {
        boolean decompose(boolean[] state, List<Primitive> plan);
    }

    record Primitive(String name, Predicate<boolean[]> pre, Consumer<boolean[]> effect) implements Task {
        @Override
        public boolean decompose(boolean[] state, List<Primitive> plan) {
            if (!pre.test(state)) {
                return false;
            }
            effect.accept(state);
            return plan.add(this);
        }
    }

    record Sequence(List<Task> steps) implements Task {
        @Override
        public boolean decompose(boolean[] state, List<Primitive> plan) {
            for (Task step : steps) {
                if (!step.decompose(state, plan)) {
                    return false;
                }
            }
            return true;
        }
    }

    record Selector(List<Task> options) implements Task {
        @Override
        public boolean decompose(boolean[] state, List<Primitive> plan) {
            boolean[] before = state.clone();
            int planned = plan.size();
            for (Task option : options) {
                if (option.decompose(state, plan)) {
                    return true;
                }
                System.arraycopy(before, 0, state, 0, state.length);
                plan.subList(planned, plan.size()).clear();
            }
            return false;
        }
    }

    private PlainDecomposer() {}

    /** Returns the plan from that state, which it leaves alone; empty if there is none. */
    static List<Primitive> plan(Task goal, boolean[] state) {
        List<Primitive> plan = new ArrayList<>();
        return goal.decompose(state.clone(), plan) ? plan : List.of();
    }
}
