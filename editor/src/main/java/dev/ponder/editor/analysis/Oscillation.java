package dev.ponder.editor.analysis;

import static java.util.Objects.requireNonNull;

import dev.ponder.editor.live.StoredFrame;
import dev.ponder.link.Frame;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;

/**
 * A period in which an agent switches quickly back and forth between two goals, and finishes neither.
 *
 * @param frames from the first switch to the last
 * @param failing whether a goal ended because it failed
 */
public record Oscillation(String one, String other, List<StoredFrame> frames, int switches, boolean failing) {
    private static final int MIN_SWITCHES = 4;
    /** A goal that is held for more game seconds than this ends the oscillation. */
    private static final double MAX_HOLD_SECONDS = 3;

    /** Returns all the oscillations in a history, oldest first. */
    public static List<Oscillation> in(GoalHistory history) {
        List<Oscillation> found = new ArrayList<>();
        List<GoalHistory.Span> run = new ArrayList<>();
        boolean failing = false;
        List<GoalHistory.Span> spans = history.spans();
        for (int i = 0; i < spans.size(); i++) {
            GoalHistory.Span span = spans.get(i);
            if (span.goal() == null) {
                continue;
            }
            GoalHistory.Span before = run.isEmpty() ? span : run.get(run.size() - 1);
            // Start where the goal before ended, since an idle span may lie between the two.
            GoalHistory.Span after = i > 0 && spans.get(i - 1).goal() == null ? spans.get(i - 1) : span;
            List<StoredFrame> handover = history.frames().subList(after.first(), span.first() + 1);
            boolean failed = handover.stream().anyMatch(frame -> GoalHistory.hasEvent(frame, Frame.Event.Kind.FAILURE));
            boolean unexplained =
                    after.goal() == null && !failed && !GoalHistory.hasEvent(handover.get(0), Frame.Event.Kind.SWITCH);
            boolean interrupted =
                    !span.goal().equals(before.goal()) && !unexplained && !succeeds(history, before, span);
            boolean goesBack = run.size() < 2
                    || (span.goal().equals(run.get(run.size() - 2).goal())
                            && span.from() - before.from() <= MAX_HOLD_SECONDS);
            if (!interrupted || !goesBack) {
                addIfLongEnough(history, run, failing, found);
                run = new ArrayList<>(interrupted ? List.of(before) : List.of());
                failing = false;
            }
            failing |= interrupted && failed;
            run.add(span);
        }
        addIfLongEnough(history, run, failing, found);
        return found;
    }

    public double from() {
        return frames.get(0).time();
    }

    public double to() {
        return frames.get(frames.size() - 1).time();
    }

    private static boolean succeeds(GoalHistory history, GoalHistory.Span span, GoalHistory.Span next) {
        return history.frames().subList(span.first() + 1, next.first() + 1).stream()
                .flatMap(frame -> frame.events().stream())
                .filter(event -> event.kind() == Frame.Event.Kind.SUCCESS)
                .anyMatch(event -> event.task().isBlank() || Names.same(event.task(), requireNonNull(span.goal())));
    }

    private static void addIfLongEnough(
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
