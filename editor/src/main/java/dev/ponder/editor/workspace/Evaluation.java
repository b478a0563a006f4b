package dev.ponder.editor.workspace;

import dev.ponder.design.Complaint;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Problem;
import dev.ponder.design.Reading;
import dev.ponder.design.ReadingCheck;
import dev.ponder.design.Section;
import dev.ponder.design.SituationCheck;
import dev.ponder.editor.analysis.Verdict;
import dev.ponder.editor.edit.Structure;
import dev.ponder.score.Facts;
import dev.ponder.score.Probe;
import dev.ponder.score.Ranking;
import dev.ponder.score.Scene;
import dev.ponder.score.Scored;
import dev.ponder.score.Scorer;
import dev.ponder.situation.Situation;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is worked out from one design and one situation.
 *
 * @param verdicts one for each of the design's scenarios
 * @param complaints where the situation does not fit the design
 */
public record Evaluation(
        Scorer scorer,
        Situation situation,
        Scene scene,
        Ranking ranking,
        List<Verdict> verdicts,
        List<Complaint> complaints) {
    static Evaluation of(Design design, Situation situation, @Nullable Evaluation earlier) {
        Evaluation same = earlier != null && earlier.design() == design ? earlier : null;
        Scorer scorer = same != null ? same.scorer : new Scorer(design);
        List<Verdict> verdicts = same != null
                ? same.verdicts
                : design.scenarios().stream()
                        .map(scenario -> Verdict.of(scorer, scenario))
                        .toList();
        Scene scene = Scene.of(scorer, situation);
        return new Evaluation(
                scorer, situation, scene, scorer.rank(scene), verdicts, SituationCheck.of(scorer.catalog(), situation));
    }

    public Design design() {
        return scorer.design();
    }

    public List<Problem> problems() {
        return scorer.check().problems();
    }

    public @Nullable Verdict verdict(int scenario) {
        return scenario >= 0 && scenario < verdicts.size() ? verdicts.get(scenario) : null;
    }

    /** Returns the number that a curve would be given, or NaN. */
    public double read(Reading reading, @Nullable String target) {
        if (ReadingCheck.mistake(scorer.catalog(), reading) != null) {
            return Double.NaN;
        }
        Facts facts = scene.targets().stream()
                .filter(candidate -> candidate.id().equals(target))
                .findFirst()
                .orElse(null);
        return new Probe(reading, scorer.catalog(), scorer.layout()).read(scene.own(), facts);
    }

    /** Returns how the member at a place scored for a target, or null if it is in no row. */
    public @Nullable Scored scored(Place place, @Nullable String target) {
        return ranking.rows().stream()
                .filter(row -> place.section() != Section.TASK || row.task() == place.index())
                .filter(row -> row.target() == null || row.target().equals(target))
                .flatMap(row -> Stream.ofNullable(row.group()))
                .map(group -> find(group, place))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private @Nullable Scored find(Scored scored, Place place) {
        if (scored.place().equals(place)
                || (place.section() == Section.SHARED
                        && Structure.resolve(scorer.catalog(), scored.place()).equals(place))) {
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
