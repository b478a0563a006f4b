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

/** Where a situation does not fit a design. */
public final class SituationCheck {
    private final Catalog catalog;
    private final Set<Problem> complaints = new LinkedHashSet<>();
    private final Set<String> unknownInputs = new HashSet<>();

    private SituationCheck(Catalog catalog) {
        this.catalog = catalog;
    }

    public static List<Problem> of(Catalog catalog, Situation situation) {
        SituationCheck check = new SituationCheck(catalog);
        if (situation.profile() != null && catalog.indexOf(Section.PROFILE, situation.profile()) < 0) {
            check.complaints.add(Problem.error(catalog.unknown(Section.PROFILE, situation.profile())));
        }
        check.checkState(situation.state(), false);
        Set<String> ids = new HashSet<>();
        for (TargetState target : situation.targets()) {
            check.checkState(target.state(), true);
            if (!ids.add(target.id())) {
                check.complaints.add(Problem.warning("two targets have the id " + Names.quoted(target.id())));
            }
        }
        situation.targets().stream().map(TargetState::kind).distinct().forEach(check::checkKind);
        if (situation.current() != null) {
            check.checkGoal("current", situation.current());
        }
        situation.cooling().forEach(goalTarget -> check.checkGoal("cooling", goalTarget));
        NearMisses.in(catalog, situation).forEach(message -> check.complaints.add(Problem.warning(message)));
        return List.copyOf(check.complaints);
    }

    private void checkState(State state, boolean ofTarget) {
        state.values().forEach((key, value) -> {
            Input input = catalog.stateInput(key, ofTarget);
            Problem complaint = input == null ? null : input.interpret(value).complaint();
            String name = ofTarget ? Input.TARGET_PREFIX + key : key;
            if (complaint != null) {
                complaints.add(complaint);
            } else if (input == null && unknownInputs.add(name)) {
                complaints.add(Problem.warning(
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
        Problem complaint = input.interpret(new Value.Word(kind)).complaint();
        if (complaint != null
                && catalog.design().tasks().stream()
                        .anyMatch(task -> task.settings().takes(kind))) {
            complaints.add(complaint);
        }
    }

    private void checkGoal(String key, GoalTarget goalTarget) {
        String why = catalog.whyNotAGoal(goalTarget.task());
        if (why != null) {
            complaints.add(Problem.warning(key + ": " + why));
        }
    }
}
