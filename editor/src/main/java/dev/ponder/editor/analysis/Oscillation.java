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
 * @param frames from the first switch to the last
 * @param failing whether a goal gave way because it failed
 */
public record Oscillation(String one, String other, List<StoredFrame> frames, int switches, boolean failing) {
    private static final int MIN_SWITCHES = 4;
    /** The game seconds for which a goal can be held and still count as a flip. */
    private static final double MAX_STAY = 3;

    /** Returns all such stretches, oldest first. */
    public static List<Oscillation> in(GoalHistory history) {
        List<Oscillation> found = new ArrayList<>();
        List<GoalHistory.Span> run = new ArrayList<>();
        boolean failing = false;
        for (int i = 0; i < history.spans().size(); i++) {
            GoalHistory.Span span = history.spans().get(i);
            if (span.goal() == null) {
                continue;
            }
            GoalHistory.Span before = run.isEmpty() ? span : run.get(run.size() - 1);
            // From where the goal before ended: an idle spell may lie between the two.
            GoalHistory.Span after = i > 0 && history.spans().get(i - 1).goal() == null
                    ? history.spans().get(i - 1)
                    : span;
            List<StoredFrame> handover = history.frames().subList(after.first(), span.first() + 1);
            boolean failed = handover.stream().anyMatch(stored -> GoalHistory.has(stored, Frame.Event.Kind.FAILURE));
            boolean unexplained =
                    after.goal() == null && !failed && !GoalHistory.has(handover.get(0), Frame.Event.Kind.SWITCH);
            boolean cutShort = !span.goal().equals(before.goal()) && !unexplained && !succeeds(history, before, span);
            boolean goesBack = run.size() < 2
                    || (span.goal().equals(run.get(run.size() - 2).goal()) && span.from() - before.from() <= MAX_STAY);
            if (!cutShort || !goesBack) {
                keep(history, run, failing, found);
                run = new ArrayList<>(cutShort ? List.of(before) : List.of());
                failing = false;
            }
            failing |= cutShort && failed;
            run.add(span);
        }
        keep(history, run, failing, found);
        return found;
    }

    public double from() {
        return frames.get(0).time();
    }

    public double to() {
        return frames.get(frames.size() - 1).time();
    }

    private static boolean succeeds(GoalHistory history, GoalHistory.Span span, GoalHistory.Span next) {
        for (StoredFrame stored : history.frames().subList(span.first() + 1, next.first() + 1)) {
            for (Frame.Event event : stored.events()) {
                if (event.kind() == Frame.Event.Kind.SUCCESS
                        && (event.task().isBlank() || Names.same(event.task(), requireNonNull(span.goal())))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static void keep(
            GoalHistory history, List<GoalHistory.Span> run, boolean failing, List<Oscillation> found) {
        if (run.size() > MIN_SWITCHES) {
            found.add(new Oscillation(
                    requireNonNull(run.get(0).goal()),
                    requireNonNull(run.get(1).goal()),
                    history.frames()
                            .subList(run.get(1).first(), run.get(run.size() - 1).first() + 1),
                    run.size() - 1,
                    failing));
        }
    }
}
