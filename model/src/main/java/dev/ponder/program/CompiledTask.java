package dev.ponder.program;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A task, ready to plan and run.
 *
 * @param index its position among the design's tasks
 * @param goal whether it has a score, muted or not
 * @param goalOption the option of {@code agent.goal} that stands for it
 * @param helper whether the planner may add it to a plan
 * @param plannable false if its conditions contradict each other, or it has errors
 */
public record CompiledTask(
        int index,
        String name,
        TaskKind kind,
        boolean goal,
        int goalOption,
        boolean helper,
        boolean plannable,
        @Nullable CompiledPick pick,
        Body body,
        Rules rules) {
    /** What a cost that is a formula is raised to. */
    public static final double MIN_COST = 0.001;

    /** Returns a simple task of no design, which has only a name and an action. */
    public static CompiledTask standIn(String name, String action) {
        CompiledCondition[] none = {};
        return new CompiledTask(
                -1,
                name,
                TaskKind.SIMPLE,
                false,
                0,
                false,
                false,
                null,
                new Body(
                        action,
                        Args.NONE,
                        Expression.of(1),
                        new int[0],
                        new Args[0],
                        new int[0],
                        new Args[0],
                        0,
                        false,
                        false,
                        Double.POSITIVE_INFINITY,
                        true,
                        0),
                new Rules(none, none, none, null, new CompiledEffect[0], new Postcondition[0]));
    }

    /**
     * How it is carried out.
     *
     * @param children the positions of its steps or options among the design's tasks
     * @param childArgs for each of those, the args that it runs with here
     * @param during the simple tasks whose actions run beside it; likewise their args
     * @param timeout infinite for none
     * @param cooldown 0 for a goal, whose cooldown is in its {@link CompiledGoal}
     */
    public record Body(
            String action,
            Args args,
            Expression cost,
            int[] children,
            Args[] childArgs,
            int[] during,
            Args[] duringArgs,
            int attempts,
            boolean preempt,
            boolean replan,
            double timeout,
            boolean interruptible,
            double cooldown) {}

    /**
     * Its conditions in the order in which they are written, and what its end is predicted to do.
     *
     * @param invariants the file's {@code while}
     * @param finiteCost for a cost that is a formula, the condition that this is known and finite
     * @param effects in the order in which they apply, from both its {@code effects} and its {@code post}
     * @param needs what the planner asks as it starts: its pre, its invariants and a finite cost
     */
    public record Rules(
            CompiledCondition[] pre,
            CompiledCondition[] invariants,
            CompiledCondition[] post,
            @Nullable CompiledCondition finiteCost,
            CompiledEffect[] effects,
            Postcondition[] promises,
            CompiledCondition[] needs) {
        public Rules(
                CompiledCondition[] pre,
                CompiledCondition[] invariants,
                CompiledCondition[] post,
                @Nullable CompiledCondition finiteCost,
                CompiledEffect[] effects,
                Postcondition[] promises) {
            this(
                    pre,
                    invariants,
                    post,
                    finiteCost,
                    effects,
                    promises,
                    Stream.of(pre, invariants, new CompiledCondition[] {finiteCost})
                            .flatMap(Arrays::stream)
                            .filter(Objects::nonNull)
                            .toArray(CompiledCondition[]::new));
        }
    }
}
