package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ponder.design.Catalog;
import dev.ponder.design.Inheritance;
import dev.ponder.design.Place;
import dev.ponder.design.Profile;
import dev.ponder.editor.edit.ProfileEdits;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.editor.view.kit.WrappingGrid;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.text.Decimals;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The page of a profile: its base, its goals and their multipliers, its defaults and its overrides. */
@SuppressWarnings("serial")
final class ProfilePage extends Page {
    ProfilePage(Workspace workspace) {
        super(workspace);
    }

    @Override
    protected Object shape(EditorState state) {
        Profile profile = (Profile) requireNonNull(state.selected());
        return List.of(
                state.selection(),
                ProfileEdits.goals(state.catalog(), profile),
                offersBase(state, profile),
                ProfileDefaults.shape(state.catalog(), profile),
                OverrideList.rows(state));
    }

    @Override
    void fill(Bindings bind, Place place) {
        EditedEntry<Profile> profile = new EditedEntry<>(bind, place, Profile.class);
        add(profile.note(Profile::withNote));
        addFields(profile);
        add(bind.paragraph(
                "Inherited", "muted", () -> describeInherited(bind.state().catalog(), profile.get())));
        OverrideList.addTo(this, bind, place.index());
        addGoals(profile);
        ProfileDefaults.addTo(this, profile);
    }

    private static boolean offersBase(EditorState state, Profile profile) {
        return profile.base() != null || state.design().profiles().size() > 1;
    }

    private void addFields(EditedEntry<Profile> profile) {
        Bindings bind = profile.bind();
        Supplier<Catalog> catalog = () -> bind.state().catalog();
        WrappingGrid fields = WrappingGrid.forFields();
        if (offersBase(bind.state(), profile.get())) {
            fields.field(
                    bind.optionalName(
                            "Base",
                            "none",
                            () -> ProfileEdits.possibleBases(catalog.get(), profile.get()),
                            () -> profile.get().base(),
                            base -> profile.set("Base", it -> it.withBase(base))),
                    "Another profile to start from. This one then holds only what differs.");
        }
        fields.field(
                profile.number(
                        "Variety",
                        it -> ProfileEdits.variety(Inheritance.profile(catalog.get(), it)),
                        (it, variety) -> {
                            InvalidValueException.unless(variety >= 0 && variety <= 1, "variety must be within 0..1");
                            return ProfileEdits.withVariety(catalog.get(), it, variety);
                        }),
                "Above 0, the character draws its next goal by lot from those that score nearly as well as the best: at 0.2, within 20 % of it.");
        add(fields);
    }

    private void addGoals(EditedEntry<Profile> profile) {
        Bindings bind = profile.bind();
        Supplier<Catalog> catalog = () -> bind.state().catalog();
        heading("Goals and multipliers");
        hint(
                bind,
                "Untick the goals that this kind of character does not have. A multiplier scales the goal's final score.");
        // Merged once for each refresh, and not once for each of the goals.
        AtomicReference<Profile> merged = new AtomicReference<>(profile.get());
        AtomicReference<Profile> inherited = new AtomicReference<>(profile.get());
        bind.always(() -> {
            merged.set(Inheritance.profile(catalog.get(), profile.get()));
            inherited.set(ProfileEdits.inherited(catalog.get(), profile.get()));
        });
        JPanel table = Controls.panel("insets 0, gap 12 4, wrap 3", "[80:240:240,fill][80!,fill][0:0,grow,fill]", "");
        Editable<Profile> ticks = profile.withUndoName("Change Goals");
        for (String goal : ProfileEdits.goals(catalog.get(), profile.get())) {
            table.add(
                    ticks.check(
                            goal,
                            it -> ProfileEdits.has(requireNonNull(merged.get()), goal),
                            (it, on) -> ProfileEdits.withGoal(catalog.get(), it, goal, on)),
                    "wmin 0");
            table.add(profile.number(
                    goal + " multiplier",
                    it -> ProfileEdits.multiplier(requireNonNull(merged.get()), goal),
                    (it, factor) -> ProfileEdits.withMultiplier(catalog.get(), it, goal, notNegative(factor))));
            table.add(
                    bind.label(
                            "caption",
                            () -> difference(
                                    profile.get().base(),
                                    requireNonNull(merged.get()),
                                    requireNonNull(inherited.get()),
                                    goal)),
                    "wmin 0");
        }
        add(table);
    }

    /** Says what the base has for a goal, if that is not what the profile has. */
    private static String difference(@Nullable String base, Profile merged, Profile inherited, String goal) {
        boolean had = ProfileEdits.has(inherited, goal);
        double factor = ProfileEdits.multiplier(inherited, goal);
        if (base == null
                || (had == ProfileEdits.has(merged, goal) && factor == ProfileEdits.multiplier(merged, goal))) {
            return "";
        }
        return had ? base + " has it at " + Decimals.exact(factor) : base + " does not have it";
    }

    private static String describeInherited(Catalog catalog, Profile profile) {
        if (profile.base() == null || catalog.profile(profile.base()) == null) {
            return "";
        }
        Profile inherited = ProfileEdits.inherited(catalog, profile);
        String parts = Stream.of(
                        profile.tasks() == null ? "its goals" : "",
                        profile.variety() == null && inherited.variety() != null ? "its variety" : "",
                        counted(inherited.multipliers().size(), "multiplier"),
                        counted(inherited.state().values().size(), "default"),
                        counted(inherited.overrides().size(), "override"))
                .filter(part -> !part.isEmpty())
                .collect(joining(", "));
        return parts.isEmpty()
                ? "It inherits nothing from " + profile.base() + " yet."
                : "It inherits from " + profile.base() + ": " + parts + ".";
    }

    private static String counted(int count, String noun) {
        return count == 0 ? "" : count + " " + noun + (count == 1 ? "" : "s");
    }
}
