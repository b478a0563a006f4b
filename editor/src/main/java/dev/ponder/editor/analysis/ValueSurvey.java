package dev.ponder.editor.analysis;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.Profile;
import dev.ponder.design.Reading;
import dev.ponder.design.ReadingCheck;
import dev.ponder.design.Task;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.editor.live.Moment;
import dev.ponder.editor.live.Past;
import dev.ponder.editor.live.Track;
import dev.ponder.program.Expression;
import dev.ponder.score.Expressions;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.Situation;
import dev.ponder.situation.Target;
import dev.ponder.text.Names;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers {@link SentValues} from a history: from every frame of a short one, and from an even sample of a long one. It serves one thread at a time. */
public final class ValueSurvey {
    private static final int MOST_FRAMES = 3000;
    private static final int MOST_TARGETS = 200;

    /** All that a frame's values depend on. A curve is not among it, so dragging one reads no frame again. */
    private record Terms(
            Reading reading,
            List<Input> inputs,
            List<Profile> profiles,
            @Nullable String goal,
            @Nullable List<String> kinds) {}

    private final MomentCache<double[]> cache = new MomentCache<>();

    /** Takes the goal that holds the reading, whose agents and targets are the ones that count; with null, all count. */
    public SentValues of(Scorer scorer, Reading reading, @Nullable Task goal, Past past) {
        if (ReadingCheck.mistake(scorer.catalog(), reading) != null) {
            return SentValues.NONE;
        }
        Terms terms = new Terms(
                reading,
                scorer.design().inputs(),
                scorer.design().profiles(),
                goal == null ? null : goal.name(),
                goal == null ? null : goal.appeal().targets());
        int each = Math.max(2, MOST_FRAMES / Math.max(1, past.tracks().size()));
        List<Moment> sample = past.tracks().values().stream()
                .flatMap(track -> sample(track, each).stream())
                .toList();
        Expression expression = scorer.expression(reading);
        List<double[]> values = cache.over(
                sample,
                terms,
                moment -> read(scorer, expression, reading, goal, moment.frame().situation()));
        long agents = IntStream.range(0, sample.size())
                .filter(i -> values.get(i).length > 0)
                .mapToObj(i -> sample.get(i).agent())
                .distinct()
                .count();
        return new SentValues(values.stream().flatMapToDouble(Arrays::stream).toArray(), (int) agents);
    }

    private static List<Moment> sample(Track track, int most) {
        List<Moment> all = track.moments();
        return all.size() <= most
                ? all
                : Sampling.of(track, all.get(0).time(), all.get(all.size() - 1).time(), most);
    }

    private static double[] read(
            Scorer scorer, Expression expression, Reading reading, @Nullable Task goal, Situation situation) {
        if (goal != null && !hasGoal(scorer.catalog(), situation, goal.name())) {
            return new double[0];
        }
        List<Input> inputs = reading.inputs().stream()
                .map(name -> requireNonNull(scorer.catalog().input(name)))
                .toList();
        List<Input> ofTarget = inputs.stream().filter(Input::belongsToTarget).toList();
        // An input that is never sent has its default, which says nothing about the game.
        if (ofTarget.isEmpty()) {
            return inputs.stream().noneMatch(input -> situation.state().get(input.name()) != null)
                    ? new double[0]
                    : known(DoubleStream.of(Expressions.value(
                            expression,
                            ScoringContexts.of(scorer, situation.withTargets(List.of()))
                                    .own(),
                            null)));
        }
        List<Target> targets = situation.targets().stream()
                .filter(target -> goal == null || goal.appeal().takes(target.kind()))
                .filter(target -> ofTarget.stream().anyMatch(input -> isSent(input, target)))
                .limit(MOST_TARGETS)
                .toList();
        ScoringContext context = ScoringContexts.of(scorer, situation.withTargets(targets));
        return known(
                context.targets().stream().mapToDouble(target -> Expressions.value(expression, context.own(), target)));
    }

    private static boolean hasGoal(Catalog catalog, Situation situation, String goal) {
        int profile = catalog.profileOf(situation);
        List<String> goals =
                profile < 0 ? null : catalog.design().profiles().get(profile).tasks();
        return goals == null || Names.indexOf(goals, goal) >= 0;
    }

    private static boolean isSent(Input input, Target target) {
        return (input.isTargetKind() && !target.kind().isBlank())
                || target.state().get(input.stateName()) != null;
    }

    private static double[] known(DoubleStream values) {
        return values.filter(value -> !Double.isNaN(value)).toArray();
    }
}
