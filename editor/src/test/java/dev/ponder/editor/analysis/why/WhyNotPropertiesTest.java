package dev.ponder.editor.analysis.why;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.RandomDesigns;
import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Section;
import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.analysis.why.Suggestion.Change;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.score.Candidate;
import dev.ponder.score.GoalScoring;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.DoublePredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks the suggestions for a losing goal on seeded random designs. */
class WhyNotPropertiesTest {
    private static final int SCAN = 300;
    private static final int PROMISES = 20;
    private static final Pattern NUMBER = Pattern.compile("-?\\d[\\d.]*(e-?\\d+)?");

    private int suggestions;
    private int weights;

    @Test
    void suggestionsWinInThePlainRankingAndAScanFindsNoOtherOrNearer() {
        for (long seed = 0; seed < Long.getLong("seeds", 50); seed++) {
            Design design = seed % 3 == 0 ? RandomDesigns.design(seed) : RandomDesigns.secondFormat(seed);
            Situation drawn = RandomDesigns.situation(design, seed);
            Situation situation = seed % 4 == 0
                    ? drawn
                    : drawn.withProfile(seed % 4 == 1 ? drawn.profile() : null).withCooling(List.of());
            Scorer scorer = new Scorer(seed % 4 == 0 ? design : closelyFought(design, situation));
            Ranking ranking = scorer.rank(situation);
            Map<InputAxis, Map<Double, GoalTarget>> scans = scan(scorer, situation);
            for (GoalTarget goal : Stream.concat(
                            scorer.catalog().goalNames().stream().map(name -> new GoalTarget(name, null)),
                            ranking.rows().stream().map(RankingRow::goalTarget))
                    .distinct()
                    .toList()) {
                WhyNotAnswer answer = new WhyNot(scorer, situation, ranking, goal).answer(Integer.MAX_VALUE);
                String where = "seed " + seed + ", " + answer;
                assertThat(answer.wins()).as(where).isEqualTo(is(goal, winner(scorer, situation)));
                assertThat(answer.reasons().isEmpty()).as(where).isEqualTo(answer.wins());
                if (answer.wins()) {
                    assertThat(answer.suggestions()).isEmpty();
                    continue;
                }
                assertThat(answer.changes()).extracting(Change::distance).isSorted();
                answer.changes().forEach(change -> checkChange(scorer, situation, goal, change, where));
                scans.forEach((axis, winners) ->
                        checkNoneIsMissed(scorer.catalog(), situation, answer, axis, winners, where));
                if (answer.changes().isEmpty()) {
                    checkWeight(scorer, situation, answer, where);
                }
            }
        }
        assertThat(suggestions).isGreaterThan(50);
        assertThat(weights).isGreaterThan(10);
    }

    /** Gives the inputs ranges that hold the curves, and the goals weights that bring their scores together. */
    private static Design closelyFought(Design design, Situation situation) {
        Ranking ranking = new Scorer(design).rank(situation);
        return design.withInputs(design.inputs().stream()
                        .map(input -> input.withMin(-15).withMax(15))
                        .toList())
                .withTasks(design.tasks().stream()
                        .map(task -> {
                            RankingRow row = ranking.best(task.name());
                            return row == null || row.group() == null
                                    ? task
                                    : task.withSettings(task.settings()
                                            .withPriority(0)
                                            .withWeight(1 / (0.1 + row.group().score())));
                        })
                        .toList());
    }

    private static GoalTarget winner(Scorer scorer, Situation situation) {
        RankingRow winner = scorer.rank(situation).winner();
        return winner == null ? new GoalTarget("", null) : winner.goalTarget();
    }

    private static boolean is(GoalTarget goal, GoalTarget winner) {
        return goal.target() == null ? goal.task().equals(winner.task()) : goal.equals(winner);
    }

    private static Map<InputAxis, Map<Double, GoalTarget>> scan(Scorer scorer, Situation situation) {
        Map<InputAxis, Map<Double, GoalTarget>> scans = new HashMap<>();
        for (InputAxis axis : InputAxis.all(scorer.design(), situation)) {
            ScoringContext context = ScoringContexts.of(scorer, axis.setPosition(scorer.catalog(), situation, 0));
            DoubleConsumer setter = axis.setter(scorer, context);
            Candidate decision = new Candidate();
            Map<Double, GoalTarget> winners = new HashMap<>();
            for (int i = 0; i < (axis.isDiscrete() ? axis.options().size() : SCAN); i++) {
                double position = axis.isDiscrete() ? i : axis.range().at((i + 0.37) / SCAN);
                setter.accept(position);
                if (GoalScoring.decide(context, decision)) {
                    winners.put(position, scorer.goalTarget(decision));
                }
            }
            scans.put(axis, winners);
        }
        return scans;
    }

    private void checkChange(Scorer scorer, Situation situation, GoalTarget goal, Change change, String where) {
        suggestions++;
        InputAxis axis = change.axis();
        Situation changed = change.applyTo(situation);
        assertThat(is(goal, winner(scorer, changed))).as(where).isTrue();
        if (axis.isDiscrete()) {
            return;
        }
        double position = axis.in(scorer.catalog(), changed);
        assertThat(position)
                .as(where)
                .isBetween(axis.input().min(), axis.input().max());

        if (change.words().startsWith(axis.label())) {
            String words = change.words().substring(axis.label().length());
            double[] ends = NUMBER.matcher(words)
                    .results()
                    .mapToDouble(found -> Double.parseDouble(found.group()))
                    .toArray();
            double low = words.matches(" (below|at most) .*") ? axis.input().min() : ends[0];
            double high = ends.length == 1 && words.matches(" (above|at least) .*")
                    ? axis.input().max()
                    : ends[ends.length - 1];
            assertThat(position).as("%s in %s", words, where).isBetween(low, high);
            assertThat(IntStream.range(0, PROMISES).mapToObj(i -> low + (high - low) * (i + 0.37) / PROMISES))
                    .as("%s in %s", words, where)
                    .allMatch(promised ->
                            is(goal, winner(scorer, axis.setPosition(scorer.catalog(), situation, promised))));
        }
    }

    private static void checkNoneIsMissed(
            Catalog catalog,
            Situation situation,
            WhyNotAnswer answer,
            InputAxis axis,
            Map<Double, GoalTarget> winners,
            String where) {
        double now = axis.in(catalog, situation);
        List<Double> given = answer.changes().stream()
                .filter(change -> change.axis().equals(axis))
                .map(change -> axis.in(catalog, change.applyTo(situation)))
                .toList();
        double start = Math.max(axis.range().min(), Math.min(axis.range().max(), now));
        List<Double> missed = winners.keySet().stream()
                .filter(position -> is(answer.goal(), winners.get(position)))
                .filter(position -> axis.isDiscrete()
                        ? !given.contains(position)
                        : given.isEmpty()
                                || Math.abs(position - start)
                                        < Math.abs(given.get(0) - start)
                                                - axis.range().length() / 100)
                .toList();
        assertThat(missed).as("%s in %s", axis.label(), where).isEmpty();
    }

    private void checkWeight(Scorer scorer, Situation situation, WhyNotAnswer answer, String where) {
        int task = scorer.catalog().indexOf(Section.TASK, answer.goal().task());
        DoublePredicate wins = weight -> is(
                answer.goal(),
                winner(
                        new Scorer(new Suggestion.Weight(
                                        task,
                                        weight,
                                        answer.weight() == null
                                                ? situation.profile()
                                                : answer.weight().profile())
                                .applyTo(scorer.design())),
                        situation));
        if (answer.weight() == null) {
            assertThat(wins.test(1e9)).as(where).isFalse();
        } else {
            weights++;
            assertThat(wins.test(answer.weight().weight())).as(where).isTrue();
            assertThat(answer.weight().weight() == 1
                            || !wins.test(answer.weight().weight() * 0.97))
                    .as(where)
                    .isTrue();
        }
    }
}
