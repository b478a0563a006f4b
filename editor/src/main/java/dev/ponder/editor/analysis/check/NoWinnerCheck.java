package dev.ponder.editor.analysis.check;

import static java.util.stream.Collectors.joining;

import dev.ponder.design.Place;
import dev.ponder.design.Problem;
import dev.ponder.design.Section;
import dev.ponder.design.Severity;
import dev.ponder.editor.edit.SituationEdits;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.score.Candidate;
import dev.ponder.score.GoalScoring;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Tells of the situations in which a character has no goal, with the plainest example that it can find. */
final class NoWinnerCheck {
    private static final int MAX_TRIES = 100;

    private final Scorer scorer;
    private Situation example;
    private int tries;

    private NoWinnerCheck(Scorer scorer, Situation example) {
        this.scorer = scorer;
        this.example = example;
    }

    static List<Finding> in(Scorer scorer, List<ProfileGoals> casts, WinnerCounts poll) {
        // A broken goal may be the very one that would win, and a design with no goals has only just been started.
        if (!scorer.check().brokenGoals().isEmpty()
                || casts.stream().allMatch(cast -> cast.goals().isEmpty())) {
            return List.of();
        }
        List<Finding> findings = new ArrayList<>();
        for (ProfileGoals cast : casts) {
            WinnerCounts.Turnout turnout = poll.turnout(cast);
            if (turnout.example == null) {
                continue;
            }
            Situation example = new NoWinnerCheck(scorer, turnout.example).simplified();
            int idle = cast.name() == null ? poll.shares().idle() : turnout.idle;
            String message = "no goal wins in %s of a sample of %s, as with %s; add a goal that always scores a little"
                    .formatted(
                            idle == 1 ? "1 situation" : WinShares.count(idle) + " situations",
                            WinShares.count(poll.size()),
                            describe(example));
            findings.add(new Finding(
                    new Problem(
                            Severity.WARNING,
                            cast.name() == null ? Place.DESIGN : new Place(Section.PROFILE, cast.profile()),
                            message),
                    example));
            // What mends it for a character with every goal may well mend it for the profiles.
            if (cast.name() == null) {
                break;
            }
        }
        return findings;
    }

    private Situation simplified() {
        attempt(example.withCurrent(null));
        attempt(example.withTargets(List.of()));
        attempt(example.withState(State.EMPTY));
        for (GoalTarget out : example.cooling()) {
            if (tries < MAX_TRIES / 2) {
                attempt(SituationEdits.withCoolingToggled(example, out));
            }
        }
        example.state().values().forEach((name, value) -> {
            if (tries < MAX_TRIES
                    && !attempt(example.withState(example.state().without(name)))
                    && value instanceof Value.Scalar scalar) {
                attempt(example.withState(
                        example.state().with(name, new Value.Scalar(Rounding.significant(scalar.number(), 2)))));
            }
        });
        return example;
    }

    private boolean attempt(Situation simpler) {
        tries++;
        boolean idle = !GoalScoring.decide(ScoringContexts.of(scorer, simpler), new Candidate());
        if (idle) {
            example = simpler;
        }
        return idle;
    }

    private static String describe(Situation example) {
        List<String> facts = Stream.concat(
                        example.state().values().entrySet().stream()
                                .map(entry -> entry.getKey() + " " + brief(entry.getValue())),
                        example.cooling().stream().map(out -> Names.quoted(out.task()) + " cooling"))
                .toList();
        return facts.isEmpty() ? "the default values" : Finding.listed(facts);
    }

    private static String brief(Value value) {
        return value instanceof Value.Vector vector
                ? vector.components().stream().map(Rounding::brief).collect(joining(", ", "(", ")"))
                : value instanceof Value.Scalar scalar ? Rounding.brief(scalar.number()) : value.text();
    }
}
