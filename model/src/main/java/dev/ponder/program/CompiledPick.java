package dev.ponder.program;

/**
 * How a task chooses a target of its own.
 *
 * @param kinds positions among the design's kinds of target; none if it takes any
 * @param most how many of the best the planner may try
 * @param claims whether it passes over a target that is taken, and takes a place in the one that it picks
 */
public record CompiledPick(Term.Branch score, int[] kinds, int most, boolean claims) {
    public static final int MAX_CANDIDATES = 256;

    /** Takes -1 for a kind that the design does not name. */
    public boolean takes(int kind) {
        return kinds.length == 0 || isAmong(kind, kinds);
    }

    static boolean isAmong(int kind, int[] kinds) {
        for (int taken : kinds) {
            if (taken == kind) {
                return true;
            }
        }
        return false;
    }
}
