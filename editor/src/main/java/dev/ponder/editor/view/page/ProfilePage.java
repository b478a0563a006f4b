package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Catalog;
import dev.ponder.design.Place;
import dev.ponder.design.Profile;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.editor.view.kit.WrappingGrid;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.text.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javax.swing.JPanel;

/** The page of a profile: which goals one kind of character has, and a score multiplier for each. */
@SuppressWarnings("serial")
final class ProfilePage extends Page {
    ProfilePage(Workspace workspace) {
        super(workspace);
    }

    @Override
    protected Object shape(EditorState state) {
        return List.of(state.selection(), goals(state.catalog(), (Profile) requireNonNull(state.selected())));
    }

    @Override
    void fill(Bindings bind, Place place) {
        EditedEntry<Profile> profile = new EditedEntry<>(bind, place, Profile.class);
        add(profile.note(Profile::withNote));
        WrappingGrid fields = WrappingGrid.forFields();
        fields.field(
                profile.number("Variety", it -> requireNonNullElse(it.variety(), 0.0), (it, variety) -> {
                    InvalidValueException.unless(variety >= 0 && variety <= 1, "variety must be within 0..1");
                    return it.withVariety(variety);
                }),
                "Above 0, the character draws its next goal by lot from those that score nearly as well as the best: at 0.2, within 20 % of it.");
        add(fields);
        heading("Goals and multipliers");
        hint(
                bind,
                "Untick the goals that this kind of character does not have. A multiplier scales the goal's final score.");
        JPanel table = Controls.panel("insets 0, gap 12 4, wrap 2", "[80:240:240,fill][80!,fill]", "");
        Editable<Profile> ticks = profile.withUndoName("Change Goals");
        for (String goal : goals(bind.state().catalog(), profile.get())) {
            BiFunction<Profile, Boolean, Profile> tick =
                    (it, on) -> withGoal(it, goal, on, bind.state().catalog());
            table.add(ticks.check(goal, it -> has(it, goal), tick), "wmin 0");
            table.add(profile.number(
                    goal + " multiplier",
                    it -> it.multipliers().getOrDefault(spelling(it, goal), 1.0),
                    (it, factor) -> withMultiplier(it, goal, factor)));
        }
        add(table);
    }

    private static Profile withMultiplier(Profile profile, String goal, double factor) {
        Map<String, Double> multipliers = new LinkedHashMap<>(profile.multipliers());
        multipliers.compute(spelling(profile, goal), (key, old) -> factor == 1 ? null : (Double) notNegative(factor));
        return profile.withMultipliers(multipliers);
    }

    /** Returns the design's goals, and then any others that the profile names, so that those can be taken out. */
    private static List<String> goals(Catalog catalog, Profile profile) {
        Stream<String> named = Stream.concat(
                requireNonNullElse(profile.tasks(), List.<String>of()).stream(),
                profile.multipliers().keySet().stream());
        return Stream.concat(catalog.goalNames().stream(), named.filter(name -> catalog.whyNotAGoal(name) != null))
                .distinct()
                .toList();
    }

    private static boolean has(Profile profile, String goal) {
        return profile.tasks() == null || Names.indexOf(profile.tasks(), goal) >= 0;
    }

    private static Profile withGoal(Profile profile, String goal, boolean on, Catalog catalog) {
        List<String> kept = goals(catalog, profile).stream()
                .filter(other -> other.equals(goal) ? on : has(profile, other))
                .toList();
        return profile.withTasks(kept.equals(catalog.goalNames()) ? null : kept);
    }

    private static String spelling(Profile profile, String goal) {
        return profile.multipliers().keySet().stream()
                .filter(key -> Names.same(key, goal))
                .findFirst()
                .orElse(goal);
    }
}
