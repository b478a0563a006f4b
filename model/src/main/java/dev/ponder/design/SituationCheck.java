package dev.ponder.design;

import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks a situation against a design: its profile, input values, targets and goals. */
public final class SituationCheck {
    private final Catalog catalog;
    private final Set<Problem> problems = new LinkedHashSet<>();
    private final Set<String> unknownInputs = new HashSet<>();

    private SituationCheck(Catalog catalog) {
        this.catalog = catalog;
    }

    public static List<Problem> of(Catalog catalog, Situation situation) {
        SituationCheck check = new SituationCheck(catalog);
        if (situation.profile() != null && catalog.indexOf(Section.PROFILE, situation.profile()) < 0) {
            check.problems.add(Problem.error(catalog.unknown(Section.PROFILE, situation.profile())));
        }
        for (String trait : catalog.traitsOf(situation)) {
            if (catalog.indexOf(Section.TRAIT, trait) < 0) {
                check.problems.add(Problem.error(catalog.unknown(Section.TRAIT, trait)));
            }
        }
        if (situation.targets().size() > Situation.MAX_TARGETS) {
            check.problems.add(Problem.error("there are too many targets: the limit is 10,000"));
        }
        check.checkState(situation.state(), false);
        Set<String> ids = new HashSet<>();
        for (TargetState target : situation.targets()) {
            check.checkState(target.state(), true);
            check.checkFlag("taken", target.taken(), catalog.taken(target));
            check.checkFlag("gone", target.gone(), catalog.gone(target));
            if (!catalog.gone(target).isTrue() && !ids.add(target.id())) {
                check.problems.add(Problem.warning("two targets have the id " + Names.quoted(target.id())));
            }
        }
        situation.targets().stream().map(TargetState::kind).distinct().forEach(check::checkKind);
        if (situation.current() != null) {
            check.checkGoal("current", situation.current());
        }
        situation.cooling().stream()
                .filter(cooling -> !catalog.canCool(cooling.task()))
                .forEach(cooling -> check.checkGoal("cooling", cooling));
        NearMisses.in(catalog, situation).forEach(message -> check.problems.add(Problem.warning(message)));
        return List.copyOf(check.problems);
    }

    /** Checks the {@code state} of a profile, or that of a kind. */
    static List<Problem> ofState(Catalog catalog, State state, boolean ofTarget) {
        SituationCheck check = new SituationCheck(catalog);
        check.checkState(state, ofTarget);
        return List.copyOf(check.problems);
    }

    private void checkFlag(String key, @Nullable Value written, ParsedValue parsed) {
        if (written != null && parsed.problem() != null) {
            problems.add(Problem.error(Names.quoted(key) + " is true or false, not " + Names.quoted(written.text())));
        }
    }

    private void checkState(State state, boolean ofTarget) {
        state.values().forEach((key, value) -> {
            Input input = catalog.stateInput(key, ofTarget);
            Problem problem = input == null ? null : input.interpret(value).problem();
            String name = ofTarget ? Input.TARGET_PREFIX + key : key;
            if (input != null && input.isDerived()) {
                problems.add(Problem.warning(
                        "the value of " + Names.quoted(input.name()) + " is passed over, as its formula works it out"));
            } else if (problem != null) {
                problems.add(problem);
            } else if (input == null && unknownInputs.add(name)) {
                problems.add(Problem.warning(
                        catalog.input(name) == null
                                ? catalog.unknown(Section.INPUT, name)
                                : Names.quoted(name) + " belongs in the state of a target, without its prefix"));
            }
        });
    }

    /** A kind that no goal takes is never scored, so it need not be an option of {@code target.kind}. */
    private void checkKind(String kind) {
        Input input = catalog.input(Input.TARGET_KIND);
        if (input == null || !input.isTargetKind() || kind.isBlank()) {
            return;
        }
        Problem problem = input.interpret(new Value.Word(kind)).problem();
        if (problem != null && catalog.design().tasks().stream().anyMatch(task -> task.takes(kind))) {
            problems.add(problem);
        }
    }

    private void checkGoal(String key, GoalTarget goalTarget) {
        String why = catalog.whyNotAGoal(goalTarget.task());
        if (why != null) {
            problems.add(Problem.warning(key + ": " + why));
        }
    }
}
