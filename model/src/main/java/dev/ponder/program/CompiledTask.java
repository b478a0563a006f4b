package dev.ponder.program;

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
        Body body,
        Rules rules) {
    /**
     * How it is carried out.
     *
     * @param children the positions of its steps or options among the design's tasks
     * @param childArgs for each of those, the args that it runs with here
     * @param timeout infinite for none
     */
    public record Body(
            String action,
            Args args,
            double cost,
            int[] children,
            Args[] childArgs,
            int attempts,
            boolean preempt,
            double timeout,
            boolean interruptible) {}

    /**
     * Its conditions in the order in which they are written, and what its end is predicted to do.
     *
     * @param during the file's {@code while}
     * @param effects at most one for an input, from both its {@code effects} and its {@code post}
     */
    public record Rules(
            CompiledCondition[] pre,
            CompiledCondition[] during,
            CompiledCondition[] post,
            CompiledEffect[] effects,
            Postcondition[] promises) {}
}
