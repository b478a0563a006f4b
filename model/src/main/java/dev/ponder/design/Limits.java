package dev.ponder.design;

import dev.ponder.program.CompiledDesign;

/** The most that a design may hold. */
public final class Limits {
    public static final int DEPTH = CompiledDesign.MAX_DEPTH;
    public static final int CONSIDERATIONS = CompiledDesign.MAX_CONSIDERATIONS;
    public static final String GROUPS_TOO_DEEP = "groups are nested too deep: the limit is " + DEPTH;
    public static final String TASKS_TOO_DEEP = "tasks are nested too deep: the limit is " + DEPTH;
    public static final String TOO_MANY_CONSIDERATIONS =
            "there are too many considerations once every use is counted out: the limit is 1,000,000";

    private Limits() {}
}
