package dev.ponder.editor.analysis.check;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.GoalSettings;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.TypedFormula;
import dev.ponder.formula.Syntax;
import dev.ponder.situation.TargetState;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds a kind of target in a goal or a formula that is not known, but is one typo away from a kind that is. */
final class TargetKindCheck {
    private TargetKindCheck() {}

    /** A kind is known if it is declared or a scenario has it. For a formula, a goal's kinds are known too. */
    static List<Finding> in(Catalog catalog) {
        Design design = catalog.design();
        Stream<String> inScenarios = design.scenarios().stream()
                .flatMap(scenario -> scenario.written().targets().stream())
                .map(TargetState::kind);
        List<String> known = Stream.concat(inScenarios, catalog.names(Section.KIND).stream())
                .distinct()
                .collect(Collectors.toCollection(ArrayList::new));
        List<Finding> findings = new ArrayList<>();
        for (int task = 0; task < design.tasks().size(); task++) {
            List<String> kinds = design.tasks().get(task).targets();
            if (Names.indexOf(kinds, GoalSettings.ANY_KIND) < 0) {
                addTypos(new Place(Section.TASK, task), kinds, known, findings);
            }
        }
        design.tasks().forEach(task -> known.addAll(task.targets()));
        for (int input = 0; input < design.inputs().size(); input++) {
            TypedFormula formula = catalog.derived().formula(input);
            if (formula != null) {
                addTypos(
                        new Place(Section.INPUT, input),
                        formula.kinds().stream()
                                .map(Syntax.Option::name)
                                .distinct()
                                .toList(),
                        known,
                        findings);
            }
        }
        return findings;
    }

    /** Who names both kinds means both. */
    private static void addTypos(Place place, List<String> named, List<String> known, List<Finding> findings) {
        for (String kind : named) {
            String meant = Names.typoOf(kind, known);
            if (meant != null && Names.indexOf(known, kind) < 0 && Names.indexOf(named, meant) < 0) {
                findings.add(Finding.warning(
                        place, "no scenario has a target of the kind " + Names.quoted(kind) + Names.didYouMean(meant)));
            }
        }
    }
}
