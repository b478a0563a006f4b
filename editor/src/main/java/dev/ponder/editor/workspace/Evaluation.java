package dev.ponder.editor.workspace;

import dev.ponder.design.Complaint;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Problem;
import dev.ponder.design.Reading;
import dev.ponder.design.ReadingCheck;
import dev.ponder.design.Section;
import dev.ponder.design.SituationCheck;
import dev.ponder.design.Task;
import dev.ponder.editor.analysis.Verdict;
import dev.ponder.editor.edit.Structure;
import dev.ponder.former.plan.Intention;
import dev.ponder.former.plan.Plan;
import dev.ponder.former.plan.Planner;
import dev.ponder.former.plan.Request;
import dev.ponder.former.score.Probe;
import dev.ponder.former.score.Ranking;
import dev.ponder.former.score.Row;
import dev.ponder.former.score.Scene;
import dev.ponder.former.score.Scored;
import dev.ponder.former.score.Scorer;
import dev.ponder.situation.Situation;
import dev.ponder.situation.Target;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is worked out from one design and one situation.
 *
 * @param verdicts one for each of the design's scenarios
 * @param complaints where the situation does not fit the design
 * @param asked the plan of the selected task, if one is
 */
public record Evaluation(
        Planner planner,
        Situation situation,
        Focus focus,
        Scene scene,
        Ranking ranking,
        Intention intention,
        @Nullable Asked asked,
        List<Verdict> verdicts,
        List<Complaint> complaints) {
    /** The selected task, or -1, and the target whose row was last clicked. */
    record Focus(int task, @Nullable String target) {
        static final Focus NONE = new Focus(-1, null);

        static Focus of(Work work) {
            return work.selection().section() == Section.TASK
                    ? new Focus(work.selection().index(), work.chosenTarget())
                    : NONE;
        }
    }

    /** How a task would be planned if it were the goal. */
    public record Asked(int task, @Nullable String target, Plan plan) {}

    static Evaluation of(Design design, Situation situation, Focus focus, @Nullable Evaluation earlier) {
        Evaluation same = earlier != null && earlier.design() == design ? earlier : null;
        Planner planner = same != null ? same.planner : new Planner(new Scorer(design));
        Scorer scorer = planner.scorer();
        List<Verdict> verdicts = same != null ? same.verdicts : Verdict.ofAll(planner);
        // A click that only moves the selection leaves the ranking and the agent's plan as they were.
        Evaluation ranked = same != null && same.situation == situation ? same : null;
        Scene scene = ranked != null ? ranked.scene : Scene.of(scorer, situation);
        Ranking ranking = ranked != null ? ranked.ranking : scorer.rank(scene);
        Asked asked = null;
        if (focus.task() >= 0) {
            String target = targetFor(focus, design.tasks().get(focus.task()), ranking, situation);
            asked = new Asked(
                    focus.task(),
                    target,
                    planner.plan(new Request(focus.task(), scene.own(), scene.target(target)).explained()));
        }
        return new Evaluation(
                planner,
                situation,
                focus,
                scene,
                ranking,
                ranked != null ? ranked.intention : Intention.of(planner, ranking, scene),
                asked,
                verdicts,
                ranked != null ? ranked.complaints : SituationCheck.of(scorer.catalog(), situation));
    }

    /** Returns the clicked target if the task can have it, else its best. A step can have any. */
    private static @Nullable String targetFor(Focus focus, Task task, Ranking ranking, Situation situation) {
        Stream<String> ranked = ranking.rows().stream()
                .filter(row -> !task.isGoal() || row.task() == focus.task())
                .map(Row::target)
                .filter(Objects::nonNull);
        List<String> ids = Stream.concat(
                        ranked,
                        task.isGoal()
                                ? Stream.empty()
                                : situation.targets().stream().map(Target::id))
                .toList();
        return ids.isEmpty()
                ? null
                : focus.target() != null && ids.contains(focus.target()) ? focus.target() : ids.get(0);
    }

    public Scorer scorer() {
        return planner.scorer();
    }

    public Design design() {
        return scorer().design();
    }

    public List<Problem> problems() {
        return scorer().check().problems();
    }

    public @Nullable Verdict verdict(int scenario) {
        return scenario >= 0 && scenario < verdicts.size() ? verdicts.get(scenario) : null;
    }

    /** Returns the number that a curve would be given, or NaN. */
    public double read(Reading reading, @Nullable String target) {
        if (ReadingCheck.mistake(scorer().catalog(), reading) != null) {
            return Double.NaN;
        }
        return new Probe(reading, scorer().catalog(), scorer().layout()).read(scene.own(), scene.target(target));
    }

    /** Returns how the member at a place scored for a target, or null if it is in no row. */
    public @Nullable Scored scored(Place place, @Nullable String target) {
        return ranking.rows().stream()
                .filter(row -> place.section() != Section.TASK || row.task() == place.index())
                .filter(row -> row.isFor(target))
                .flatMap(row -> Stream.ofNullable(row.group()))
                .map(group -> find(group, place))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private @Nullable Scored find(Scored scored, Place place) {
        if (scored.place().equals(place)
                || (place.section() == Section.SHARED
                        && Structure.resolve(scorer().catalog(), scored.place()).equals(place))) {
            return scored;
        }
        return scored instanceof Scored.Branch branch
                ? branch.members().stream()
                        .map(member -> find(member, place))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null)
                : null;
    }
}
