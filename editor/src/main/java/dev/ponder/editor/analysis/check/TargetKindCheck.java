package dev.ponder.editor.analysis.check;

import dev.ponder.design.Design;
import dev.ponder.design.GoalSettings;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.situation.TargetState;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;

/** Finds a goal's kind of target that no scenario has, but that is one typo away from a kind that a scenario has. */
final class TargetKindCheck {
    private TargetKindCheck() {}

    static List<Finding> in(Design design) {
        List<String> inScenarios = design.scenarios().stream()
                .flatMap(scenario -> scenario.written().targets().stream())
                .map(TargetState::kind)
                .distinct()
                .toList();
        List<Finding> findings = new ArrayList<>();
        for (int task = 0; task < design.tasks().size(); task++) {
            GoalSettings settings = design.tasks().get(task).settings();
            for (String kind : settings.targets()) {
                String meant = Names.typoOf(kind, inScenarios);
                if (meant != null && Names.indexOf(inScenarios, kind) < 0 && !settings.takes(meant)) {
                    findings.add(Finding.warning(
                            new Place(Section.TASK, task),
                            "no scenario has a target of the kind " + Names.quoted(kind) + Names.didYouMean(meant)));
                }
            }
        }
        return findings;
    }
}
