package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Place;
import dev.ponder.design.Trait;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.text.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JPanel;

/** The page of a trait: the goals that it adds to a profile's, and a score multiplier for each goal. */
@SuppressWarnings("serial")
final class TraitPage extends Page {
    TraitPage(Workspace workspace) {
        super(workspace);
    }

    @Override
    protected Object shape(EditorState state) {
        return List.of(
                state.selection(),
                goals(state.catalog(), (Trait) requireNonNull(state.selected())),
                UseList.places(state));
    }

    @Override
    void fill(Bindings bind, Place place) {
        EditedEntry<Trait> trait = new EditedEntry<>(bind, place, Trait.class);
        add(trait.note(Trait::withNote));
        hint(
                bind,
                "A character has one profile and any number of traits. Switch it on at the right to see what it does.");
        heading("Goals and multipliers");
        hint(
                bind,
                "Tick the goals that it gives a character whose profile lacks them. A multiplier scales the goal's final score, ticked or not.");
        JPanel table = Controls.panel("insets 0, gap 12 4, wrap 2", "[80:240:240,fill][80!,fill]", "");
        Editable<List<String>> added =
                trait.part(Trait::tasks, Trait::withTasks).withUndoName("Change Goals");
        Editable<Map<String, Double>> multipliers = trait.part(Trait::multipliers, Trait::withMultipliers);
        for (String goal : goals(bind.state().catalog(), trait.get())) {
            table.add(
                    added.check(goal, it -> Names.indexOf(it, goal) >= 0, (it, on) -> withGoal(it, goal, on)),
                    "wmin 0");
            table.add(multipliers.number(
                    goal + " multiplier",
                    it -> it.getOrDefault(spelling(it, goal), 1.0),
                    (it, factor) -> withMultiplier(it, goal, factor)));
        }
        add(table);
        UseList.addTo(this, bind, "No scenario has it yet.");
    }

    /** Returns the design's goals, and then any others that the trait names, so that those can be taken out. */
    private static List<String> goals(Catalog catalog, Trait trait) {
        Stream<String> named = Stream.concat(trait.tasks().stream(), trait.multipliers().keySet().stream());
        return Stream.concat(catalog.goalNames().stream(), named.filter(name -> catalog.whyNotAGoal(name) != null))
                .distinct()
                .toList();
    }

    private static List<String> withGoal(List<String> goals, String goal, boolean on) {
        return Stream.concat(
                        goals.stream().filter(other -> !Names.same(other, goal)), on ? Stream.of(goal) : Stream.empty())
                .toList();
    }

    private static Map<String, Double> withMultiplier(Map<String, Double> multipliers, String goal, double factor) {
        Map<String, Double> changed = new LinkedHashMap<>(multipliers);
        changed.compute(spelling(multipliers, goal), (key, old) -> factor == 1 ? null : (Double) notNegative(factor));
        return changed;
    }

    private static String spelling(Map<String, Double> multipliers, String goal) {
        return multipliers.keySet().stream()
                .filter(key -> Names.same(key, goal))
                .findFirst()
                .orElse(goal);
    }
}
