package dev.ponder.editor.analysis;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.design.InputExpressionCheck;
import dev.ponder.design.Profile;
import dev.ponder.design.Task;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.FrameHistory;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.program.Expression;
import dev.ponder.score.ExpressionEvaluator;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.Situation;
import dev.ponder.situation.TargetState;
import dev.ponder.text.Names;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers {@link SentValues} from a history: from every frame of a short one, and from an even sample of a long one. It serves one thread at a time. */
public final class SentValuesCollector {
    private static final int MAX_FRAMES = 3000;
    private static final int MAX_TARGETS = 200;

    /** All that a frame's values depend on. A curve is not among it, so dragging one reads no frame again. */
    private record Terms(
            InputExpression expression,
            List<Input> inputs,
            List<Profile> profiles,
            @Nullable String goal,
            @Nullable List<String> kinds) {}

    private final FrameCache<double[]> cache = new FrameCache<>();

    /** Takes the goal that holds the reading, whose agents and targets are the ones that count; with null, all count. */
    public SentValues of(Scorer scorer, InputExpression expression, @Nullable Task goal, FrameHistory history) {
        if (InputExpressionCheck.mistake(scorer.catalog(), expression) != null) {
            return SentValues.NONE;
        }
        Terms terms = new Terms(
                expression,
                scorer.design().inputs(),
                scorer.design().profiles(),
                goal == null ? null : goal.name(),
                goal == null ? null : goal.settings().targets());
        int each = Math.max(2, MAX_FRAMES / Math.max(1, history.tracks().size()));
        List<StoredFrame> sample = history.tracks().values().stream()
                .flatMap(track -> sample(track, each).stream())
                .toList();
        Expression compiled = scorer.expression(expression);
        List<double[]> values = cache.over(
                sample,
                terms,
                stored ->
                        read(scorer, compiled, expression, goal, stored.frame().situation()));
        long agents = IntStream.range(0, sample.size())
                .filter(i -> values.get(i).length > 0)
                .mapToObj(i -> sample.get(i).agent())
                .distinct()
                .count();
        return new SentValues(values.stream().flatMapToDouble(Arrays::stream).toArray(), (int) agents);
    }

    private static List<StoredFrame> sample(AgentTrack track, int most) {
        List<StoredFrame> all = track.frames();
        return all.size() <= most
                ? all
                : TrackSampling.of(
                        track, all.get(0).time(), all.get(all.size() - 1).time(), most);
    }

    private static double[] read(
            Scorer scorer, Expression compiled, InputExpression expression, @Nullable Task goal, Situation situation) {
        if (goal != null && !hasGoal(scorer.catalog(), situation, goal.name())) {
            return new double[0];
        }
        List<Input> inputs = expression.inputs().stream()
                .map(name -> requireNonNull(scorer.catalog().input(name)))
                .toList();
        List<Input> ofTarget = inputs.stream().filter(Input::belongsToTarget).toList();
        // An input that is never sent has its default, which says nothing about the game.
        if (ofTarget.isEmpty()) {
            return inputs.stream().noneMatch(input -> situation.state().get(input.name()) != null)
                    ? new double[0]
                    : known(DoubleStream.of(ExpressionEvaluator.value(
                            compiled,
                            ScoringContexts.of(scorer, situation.withTargets(List.of()))
                                    .own(),
                            null)));
        }
        List<TargetState> targets = situation.targets().stream()
                .filter(target -> goal == null || goal.settings().takes(target.kind()))
                .filter(target -> ofTarget.stream().anyMatch(input -> isSent(input, target)))
                .limit(MAX_TARGETS)
                .toList();
        ScoringContext context = ScoringContexts.of(scorer, situation.withTargets(targets));
        return known(context.targets().stream()
                .mapToDouble(target -> ExpressionEvaluator.value(compiled, context.own(), target)));
    }

    private static boolean hasGoal(Catalog catalog, Situation situation, String goal) {
        int profile = catalog.profileOf(situation);
        List<String> goals =
                profile < 0 ? null : catalog.design().profiles().get(profile).tasks();
        return goals == null || Names.indexOf(goals, goal) >= 0;
    }

    private static boolean isSent(Input input, TargetState target) {
        return (input.isTargetKind() && !target.kind().isBlank())
                || target.state().get(input.stateName()) != null;
    }

    private static double[] known(DoubleStream values) {
        return values.filter(value -> !Double.isNaN(value)).toArray();
    }
}
