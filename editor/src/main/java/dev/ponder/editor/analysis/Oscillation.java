package dev.ponder.editor.analysis;

import static java.util.Objects.requireNonNull;

import dev.ponder.editor.explain.OscillationFinder;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.link.Frame;
import dev.ponder.situation.GoalTarget;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;

/**
 * A period in which an agent switches quickly back and forth between two goals, or two targets of one, and finishes neither.
 *
 * @param frames from the first switch to the last
 * @param failing whether a goal ended because it failed
 */
public record Oscillation(GoalTarget one, GoalTarget other, List<StoredFrame> frames, int switches, boolean failing) {
    /** Returns all the oscillations in a history, oldest first. */
    public static List<Oscillation> in(GoalHistory history) {
        List<Oscillation> all = new ArrayList<>();
        OscillationFinder finder = new OscillationFinder(
                OscillationFinder.MAX_HOLD_SECONDS,
                found -> all.add(new Oscillation(
                        found.one(),
                        found.other(),
                        history.frames()
                                .subList(found.first().mark(), found.last().mark() + 1),
                        found.switches(),
                        found.failing())));
        List<GoalHistory.Span> spans = history.spans();
        GoalHistory.Span before = null;
        for (int i = 0; i < spans.size(); i++) {
            GoalHistory.Span span = spans.get(i);
            if (span.goal() == null) {
                continue;
            }
            // Start where the goal before ended, since an idle span may lie between the two.
            GoalHistory.Span after = i > 0 && spans.get(i - 1).goal() == null ? spans.get(i - 1) : span;
            List<StoredFrame> handover = history.frames().subList(after.first(), span.first() + 1);
            boolean failed = handover.stream().anyMatch(frame -> GoalHistory.hasEvent(frame, Frame.Event.Kind.FAILURE));
            boolean unexplained =
                    after.goal() == null && !failed && !GoalHistory.hasEvent(handover.get(0), Frame.Event.Kind.SWITCH);
            finder.add(
                    new OscillationFinder.Start(new GoalTarget(span.goal(), span.target()), span.from(), span.first()),
                    before != null
                            && !unexplained
                            && !history.frames().get(span.first()).isForced()
                            && !succeeds(history, before, span),
                    failed);
            before = span;
        }
        finder.finish();
        return all;
    }

    public boolean isOfOneGoal() {
        return one.task().equals(other.task());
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
}
