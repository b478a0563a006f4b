package dev.ponder.editor.analysis;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.design.InputExpressionCheck;
import dev.ponder.design.Profile;
import dev.ponder.design.TargetKind;
import dev.ponder.design.Task;
import dev.ponder.design.Trait;
import dev.ponder.editor.edit.InputDefaults;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.FrameHistory;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.program.Expression;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ExpressionEvaluator;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.Situation;
import dev.ponder.situation.TargetState;
import dev.ponder.text.Names;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects {@link SentValues} from every frame of a short history, or an even sample of a long one. Not thread-safe. */
public final class SentValuesCollector {
    private static final int MAX_FRAMES = 3000;
    private static final int MAX_TARGETS = 200;

    /** All that a frame's values depend on. Curves are not included, so dragging one keeps the cache. */
    private record CacheKey(
            InputExpression expression,
            List<Input> inputs,
            List<Profile> profiles,
            List<Trait> traits,
            List<TargetKind> declaredKinds,
            @Nullable String goal,
            @Nullable List<String> kinds) {}

    private final FrameCache<double[]> cache = new FrameCache<>();

    /** Only the agents that have the goal, and the targets that it takes, are counted. With a null goal, all are. */
    public SentValues of(Scorer scorer, InputExpression expression, @Nullable Task goal, FrameHistory history) {
        if (InputExpressionCheck.mistake(scorer.catalog(), expression) != null) {
            return SentValues.NONE;
        }
        CacheKey key = new CacheKey(
                expression,
                scorer.design().inputs(),
                scorer.design().profiles(),
                scorer.design().traits(),
                scorer.design().kinds(),
                goal == null ? null : goal.name(),
                goal == null ? null : goal.targets());
        int perAgent = Math.max(2, MAX_FRAMES / Math.max(1, history.tracks().size()));
        List<StoredFrame> sample = history.tracks().values().stream()
                .flatMap(track -> sample(track, perAgent).stream())
                .toList();
        Expression compiled = scorer.expression(expression);
        boolean perTarget = expression.inputs().stream().anyMatch(Input::belongsToTarget);
        List<double[]> values = cache.over(sample, key, stored -> read(scorer, compiled, perTarget, goal, stored));
        long agents = IntStream.range(0, sample.size())
                .filter(i -> values.get(i).length > 0)
                .mapToObj(i -> sample.get(i).agent())
                .distinct()
                .count();
        return new SentValues(values.stream().flatMapToDouble(Arrays::stream).toArray(), (int) agents);
    }

    private static List<StoredFrame> sample(AgentTrack track, int count) {
        List<StoredFrame> all = track.frames();
        double end = all.isEmpty() ? 0 : all.get(all.size() - 1).time();
        return all.size() <= count ? all : TrackSampling.of(track, all.get(0).time(), end, count);
    }

    private static double[] read(
            Scorer scorer, Expression compiled, boolean perTarget, @Nullable Task goal, StoredFrame stored) {
        Situation situation = stored.frame().situation();
        if (goal != null && goal.isGoal() && !hasGoal(scorer, situation, goal.name())) {
            return new double[0];
        }
        List<Input> inputs = Stream.of(compiled.reads())
                .map(input -> scorer.design().inputs().get(input.index()))
                .toList();
        List<Input> ofTarget = inputs.stream().filter(Input::belongsToTarget).toList();
        // An input that is never sent has its default, which says nothing about the game. Its targets are always sent.
        boolean sent = compiled.readsAllTargets()
                || inputs.stream().anyMatch(input -> situation.state().get(input.name()) != null);
        if (!perTarget) {
            Blackboard own = ScoringContexts.of(
                            scorer, compiled.readsAllTargets() ? situation : situation.withTargets(List.of()))
                    .own();
            return sent ? known(DoubleStream.of(ExpressionEvaluator.value(compiled, own, null))) : new double[0];
        }
        List<TargetState> targets = situation.targets().stream()
                .filter(target -> goal == null || goal.takes(target.kind()))
                .filter(target -> ofTarget.isEmpty() ? sent : isSent(scorer.catalog(), ofTarget, target, sent))
                .limit(MAX_TARGETS)
                .toList();
        Set<String> ids = targets.stream().map(TargetState::id).collect(Collectors.toSet());
        ScoringContext context =
                ScoringContexts.of(scorer, compiled.readsAllTargets() ? situation : situation.withTargets(targets));
        return known(context.targets().stream()
                .filter(target -> ids.contains(target.id()))
                .mapToDouble(target -> ExpressionEvaluator.value(compiled, context.own(), target)));
    }

    /** Unlike the compiled profile, it counts a muted goal. */
    private static boolean hasGoal(Scorer scorer, Situation situation, String goal) {
        int profile = scorer.catalog().profileOf(situation);
        List<String> goals = profile < 0
                ? null
                : scorer.check().profiles().get(profile).profile().tasks();
        return goals == null
                || Names.indexOf(goals, goal) >= 0
                || scorer.design().traits().stream()
                        .anyMatch(trait -> Names.indexOf(situation.traits(), trait.name()) >= 0
                                && Names.indexOf(trait.tasks(), goal) >= 0);
    }

    /** A default of the target's kind stands for a sent value, if the agent's own inputs were sent. */
    private static boolean isSent(Catalog catalog, List<Input> inputs, TargetState target, boolean ownAreSent) {
        InputDefaults defaults = InputDefaults.ofKind(catalog, target.kind());
        return inputs.stream().anyMatch(input -> isSent(input, target) || (ownAreSent && defaults.sets(input)));
    }

    private static boolean isSent(Input input, TargetState target) {
        return (input.isTargetKind() && !target.kind().isBlank())
                || target.state().get(input.stateName()) != null;
    }

    private static double[] known(DoubleStream values) {
        return values.filter(value -> !Double.isNaN(value)).toArray();
    }
}
