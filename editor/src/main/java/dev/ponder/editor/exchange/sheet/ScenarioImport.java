package dev.ponder.editor.exchange.sheet;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.EditResult;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The rows of a sheet as scenarios, ready to be added to a design. */
public record ScenarioImport(List<Scenario> scenarios, List<SituationSheet.Warning> warnings) {
    /** The limit is low because the editor tests every scenario again after each edit. */
    private static final int MAX_ROWS = 2_000;

    public static ScenarioImport read(SheetText text, Catalog catalog) {
        SituationSheet sheet = new SituationSheet(text, catalog, MAX_ROWS);
        return new ScenarioImport(
                sheet.entries().stream()
                        .map(entry -> entry.scenario().name().isEmpty()
                                ? entry.scenario().withName("Row " + entry.row())
                                : entry.scenario())
                        .toList(),
                sheet.warnings());
    }

    /** Adds them at the end, numbering each name that is taken, and selects the first. */
    public EditResult addTo(Design design) {
        List<Scenario> all = new ArrayList<>(design.scenarios());
        Set<String> taken =
                all.stream().map(scenario -> Names.key(scenario.name())).collect(Collectors.toCollection(HashSet::new));
        Set<String> wanted =
                scenarios.stream().map(scenario -> Names.key(scenario.name())).collect(Collectors.toSet());
        Map<String, Integer> numbers = new HashMap<>();
        for (Scenario scenario : scenarios) {
            String name = scenario.name();
            // A numbered name must not be one that a later row has for its own.
            for (boolean free = taken.add(Names.key(name));
                    !free;
                    free = !wanted.contains(Names.key(name)) && taken.add(Names.key(name))) {
                name = scenario.name() + " (" + (numbers.merge(Names.key(scenario.name()), 1, Integer::sum) + 1) + ")";
            }
            all.add(scenario.withName(name));
        }
        return new EditResult(
                design.withScenarios(all),
                new Place(Section.SCENARIO, design.scenarios().size()));
    }
}
