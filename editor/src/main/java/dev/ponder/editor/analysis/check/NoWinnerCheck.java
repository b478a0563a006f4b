package dev.ponder.editor.analysis.check;

import static java.util.stream.Collectors.joining;

import dev.ponder.design.Catalog;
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

/** Reports situations in which no goal wins, with an example that is shrunk to as few inputs as possible. */
final class NoWinnerCheck {
    private static final int MAX_TRIES = 100;

    private final Scorer scorer;
    private Situation example;
    private int tries;

    private NoWinnerCheck(Scorer scorer, Situation example) {
        this.scorer = scorer;
        this.example = example;
    }

    static List<Finding> in(WinnerCounts counts) {
        Scorer scorer = counts.scorer;
        // A broken goal may be the one that would win, and a design with no goals is only just started.
        if (!scorer.check().brokenGoals().isEmpty()
                || scorer.check().profiles().stream()
                        .anyMatch(variant -> !variant.brokenGoals().isEmpty())
                || counts.profiles.stream().allMatch(profile -> profile.goals().isEmpty())) {
            return List.of();
        }
        List<Finding> findings = new ArrayList<>();
        for (ProfileGoals profile : counts.profiles) {
            WinnerCounts.ProfileCounts own = counts.forProfile(profile);
            if (own.example == null || inheritsGap(counts, profile)) {
                continue;
            }
            Situation example = new NoWinnerCheck(scorer, own.example).simplified();
            int idle = profile.name() == null ? counts.shares().idle() : own.idle;
            String share = WinShares.count(idle) + (idle == 1 ? " situation" : " situations");
            String message = "no goal wins in %s of a sample of %s, as with %s; add a goal that always scores a little"
                    .formatted(share, WinShares.count(counts.size()), describe(example));

            Place place = profile.name() == null ? Place.DESIGN : new Place(Section.PROFILE, profile.index());
            findings.add(new Finding(new Problem(Severity.WARNING, place, message), example));
            // A fix for the agent without a profile probably fixes the profiles too.
            if (profile.name() == null) {
                break;
            }
        }
        return findings;
    }

    /** A fix for a base probably fixes the profiles that start from it. */
    private static boolean inheritsGap(WinnerCounts counts, ProfileGoals profile) {
        Catalog catalog = counts.scorer.catalog();
        String base = profile.name() == null
                ? null
                : catalog.design().profiles().get(profile.index()).base();
        int index = base == null ? profile.index() : catalog.indexOf(Section.PROFILE, base);
        return index != profile.index()
                && index >= 0
                && counts.profiles.stream()
                        .anyMatch(other -> other.index() == index && counts.forProfile(other).idle > 0);
    }

    private Situation simplified() {
        attempt(example.withCurrent(null));
        attempt(example.withTargets(List.of()));
        attempt(example.withState(State.EMPTY));
        attempt(example.withTraits(List.of()));
        for (String trait : example.traits()) {
            if (tries < MAX_TRIES / 4) {
                attempt(example.withTraits(example.traits().stream()
                        .filter(other -> !other.equals(trait))
                        .toList()));
            }
        }
        for (int target = example.targets().size() - 1; target >= 0 && tries < MAX_TRIES / 2; target--) {
            attempt(SituationEdits.withoutTarget(example, target));
        }
        for (GoalTarget cooling : example.cooling()) {
            if (tries < MAX_TRIES / 2) {
                attempt(SituationEdits.withCoolingToggled(example, cooling));
            }
        }
        example.state().values().forEach((name, value) -> {
            if (tries < MAX_TRIES
                    && !attempt(example.withState(example.state().without(name)))
                    && value instanceof Value.Scalar scalar) {
                Value rounded = new Value.Scalar(Rounding.significant(scalar.number(), 2));
                attempt(example.withState(example.state().with(name, rounded)));
            }
        });
        return example;
    }

    /** Keeps the simpler situation if no goal wins there either. */
    private boolean attempt(Situation simpler) {
        tries++;
        boolean idle = !GoalScoring.decide(ScoringContexts.of(scorer, simpler), new Candidate());
        if (idle) {
            example = simpler;
        }
        return idle;
    }

    private static String describe(Situation example) {
        List<String> facts = new ArrayList<>();
        example.traits().forEach(trait -> facts.add("the trait " + Names.quoted(trait)));
        int targets = example.targets().size();
        if (targets > 0) {
            facts.add(
                    targets == 1
                            ? "the target "
                                    + Names.quoted(example.targets().get(0).id())
                            : targets + " targets");
        }
        example.state().values().forEach((name, value) -> facts.add(name + " " + brief(value)));
        example.cooling().forEach(cooling -> facts.add(Names.quoted(cooling.task()) + " cooling"));
        return facts.isEmpty() ? "the default values" : Finding.listed(facts);
    }

    private static String brief(Value value) {
        return value instanceof Value.Vector vector
                ? vector.components().stream().map(Rounding::brief).collect(joining(", ", "(", ")"))
                : value instanceof Value.Scalar scalar ? Rounding.brief(scalar.number()) : value.text();
    }
}
