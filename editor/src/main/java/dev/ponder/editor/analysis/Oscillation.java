package dev.ponder.editor.analysis;

import static java.util.Objects.requireNonNull;

import dev.ponder.editor.live.StoredFrame;
import dev.ponder.link.Frame;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;

/**
 * A stretch in which an agent goes quickly back and forth between two goals, and finishes neither.
 *
 * @param moments from the first switch to the last
 * @param failing whether a goal gave way because it failed
 */
public record Oscillation(String one, String other, List<StoredFrame> moments, int switches, boolean failing) {
    private static final int MIN_SWITCHES = 4;
    /** The game seconds for which a goal can be held and still count as a flip. */
    private static final double MAX_STAY = 3;

    /** Returns all such stretches, oldest first. */
    public static List<Oscillation> in(GoalHistory story) {
        List<Oscillation> found = new ArrayList<>();
        List<GoalHistory.Stint> run = new ArrayList<>();
        boolean failing = false;
        for (int i = 0; i < story.stints().size(); i++) {
            GoalHistory.Stint stint = story.stints().get(i);
            if (stint.goal() == null) {
                continue;
            }
            GoalHistory.Stint before = run.isEmpty() ? stint : run.get(run.size() - 1);
            // From where the goal before ended: an idle spell may lie between the two.
            GoalHistory.Stint after = i > 0 && story.stints().get(i - 1).goal() == null
                    ? story.stints().get(i - 1)
                    : stint;
            List<StoredFrame> handover = story.moments().subList(after.first(), stint.first() + 1);
            boolean failed = handover.stream().anyMatch(moment -> GoalHistory.has(moment, Frame.Event.Kind.FAILURE));
            boolean unexplained =
                    after.goal() == null && !failed && !GoalHistory.has(handover.get(0), Frame.Event.Kind.SWITCH);
            boolean cutShort = !stint.goal().equals(before.goal()) && !unexplained && !succeeds(story, before, stint);
            boolean goesBack = run.size() < 2
                    || (stint.goal().equals(run.get(run.size() - 2).goal())
                            && stint.from() - before.from() <= MAX_STAY);
            if (!cutShort || !goesBack) {
                keep(story, run, failing, found);
                run = new ArrayList<>(cutShort ? List.of(before) : List.of());
                failing = false;
            }
            failing |= cutShort && failed;
            run.add(stint);
        }
        keep(story, run, failing, found);
        return found;
    }

    public double from() {
        return moments.get(0).time();
    }

    public double to() {
        return moments.get(moments.size() - 1).time();
    }

    private static boolean succeeds(GoalHistory story, GoalHistory.Stint stint, GoalHistory.Stint next) {
        for (StoredFrame moment : story.moments().subList(stint.first() + 1, next.first() + 1)) {
            for (Frame.Event event : moment.events()) {
                if (event.kind() == Frame.Event.Kind.SUCCESS
                        && (event.task().isBlank() || Names.same(event.task(), requireNonNull(stint.goal())))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static void keep(GoalHistory story, List<GoalHistory.Stint> run, boolean failing, List<Oscillation> found) {
        if (run.size() > MIN_SWITCHES) {
            found.add(new Oscillation(
                    requireNonNull(run.get(0).goal()),
                    requireNonNull(run.get(1).goal()),
                    story.moments()
                            .subList(run.get(1).first(), run.get(run.size() - 1).first() + 1),
                    run.size() - 1,
                    failing));
        }
    }
}
