package dev.ponder.editor.analysis;

import dev.ponder.design.PlacedFormula;
import dev.ponder.design.TypedFormula;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.link.Frame;
import dev.ponder.program.Expression;
import dev.ponder.score.ExpressionEvaluator;
import dev.ponder.score.ScoringContext;
import dev.ponder.text.Names;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Something to look out for in the frames of a game or a recording.
 *
 * @param text the goal, where empty is any, or the formula
 * @param agent an id, or null for any
 * @param pauses whether it pauses a live game, besides marking the timeline
 */
public record Breakpoint(
        Trigger trigger, String text, @Nullable String agent, boolean pauses) {
    public enum Trigger {
        STARTS("starts"),
        FAILS("fails"),
        TURNS_TRUE("finds true");

        public final String verb;

        Trigger(String verb) {
            this.verb = verb;
        }
    }

    /** Returns "starts Flee". */
    public String describe() {
        return trigger.verb + " " + (text.isEmpty() ? "a goal" : text);
    }

    /** Returns what to call with one agent's frames, in order, for whether each is a hit. What holds in the first has not changed. */
    Supplier<Predicate<StoredFrame>> matchers(Scorer scorer) {
        return switch (trigger) {
            case FAILS ->
                () -> frame -> frame.events().stream()
                        .anyMatch(event -> event.kind() == Frame.Event.Kind.FAILURE && isGoal(event.task()));
            case STARTS ->
                () -> new Change<>(
                        frame -> Optional.ofNullable(frame.chosen()),
                        goal -> goal.filter(this::isGoal).isPresent(),
                        frame -> frame.events().stream()
                                .anyMatch(event -> event.kind() == Frame.Event.Kind.SWITCH && isGoal(event.task())));
            case TURNS_TRUE -> {
                Predicate<StoredFrame> holds = new PlacedFormula(PlacedFormula.Role.CONDITION, "", text)
                        .ifSound(scorer.catalog())
                        .map(formula -> holds(scorer.knowingKindsOf(formula), formula))
                        .findFirst()
                        .orElse(frame -> false);
                yield () -> new Change<Boolean>(holds::test, value -> value, frame -> false);
            }
        };
    }

    private boolean isGoal(String name) {
        return !name.isEmpty() && (text.isEmpty() || Names.same(name, text));
    }

    /** A formula that reads a target holds if it does for any. */
    private static Predicate<StoredFrame> holds(Scorer scorer, TypedFormula formula) {
        Expression test = scorer.compilation()
                .expressions()
                .continued()
                .compile(formula, formula.formula().root());
        return frame -> {
            ScoringContext context = ScoringContexts.of(scorer, frame.frame().situation());
            return (test.readsTarget() || test.readsGoalTarget())
                    ? context.targets().stream()
                            .anyMatch(target -> ExpressionEvaluator.value(test, context.own(), target) == 1)
                    : ExpressionEvaluator.value(test, context.own(), null) == 1;
        };
    }

    /** Matches a frame in which a value changes to a wanted one, or which says so itself. */
    private static final class Change<V> implements Predicate<StoredFrame> {
        private final Function<StoredFrame, V> read;
        private final Predicate<V> wanted;
        private final Predicate<StoredFrame> announced;
        private @Nullable V last;

        Change(Function<StoredFrame, V> read, Predicate<V> wanted, Predicate<StoredFrame> announced) {
            this.read = read;
            this.wanted = wanted;
            this.announced = announced;
        }

        @Override
        public boolean test(StoredFrame frame) {
            V before = last;
            V now = read.apply(frame);
            last = now;
            return announced.test(frame) || (before != null && !now.equals(before) && wanted.test(now));
        }
    }
}
