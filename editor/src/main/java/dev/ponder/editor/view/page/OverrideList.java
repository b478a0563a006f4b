package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.OverrideTarget;
import dev.ponder.design.Place;
import dev.ponder.design.Profile;
import dev.ponder.design.ProfileOverride;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.OverrideKey;
import dev.ponder.editor.edit.ProfileOverrides;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.view.kit.OverrideMark;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.SwingConstants;

/** The "Overrides" section of a profile's page: its own, its mistaken ones and those that it inherits. */
final class OverrideList {
    private static final int MAX_ROWS = 100;

    /** What the list shows, as data, so that the page is rebuilt only when that changes. */
    sealed interface Row {}

    /** A value that holds for the profile. It is the profile's own unless it is {@code inherited}. */
    private record Valid(
            OverriddenValue value, String path, String change, boolean inherited, String base, String applyTip)
            implements Row {}

    /** An override that has no effect, at that position in the profile's list. */
    private record Mistaken(int position, String mistake) implements Row {}

    private OverrideList() {}

    /** Returns the rows of the selected profile. The page's shape must include them. */
    static List<Row> rows(EditorState state) {
        Catalog catalog = state.catalog();
        Profile profile = (Profile) requireNonNull(state.selected());
        ProfileOverrides overrides =
                new ProfileOverrides(catalog, state.selection().index());
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < profile.overrides().size(); i++) {
            String mistake =
                    OverrideTarget.of(catalog, profile.overrides().get(i)).mistake();
            if (mistake != null) {
                rows.add(new Mistaken(i, mistake));
            }
        }
        overrides.places().stream()
                .flatMap(place ->
                        overrides.keys(place).stream().map(key -> row(overrides, new OverriddenValue(place, key))))
                .sorted(Comparator.comparing(Valid::inherited))
                .forEach(rows::add);
        return rows;
    }

    private static Valid row(ProfileOverrides overrides, OverriddenValue value) {
        Design variant = overrides.variant().design();
        OverrideKey key = value.key();
        boolean inherited = !overrides.ownKeys(value.place()).contains(key);
        String now = key.show(requireNonNull(variant.at(value.place())));
        String was = key.show(requireNonNull(overrides.inherited().at(value.place())));
        String change =
                key == OverrideKey.CURVE ? now + " curve" : key.label() + " " + (inherited ? "" : was + " → ") + now;
        String path =
                UseList.path(variant, value.place()) + (value.place().section() == Section.SHARED ? " (shared)" : "");
        return new Valid(value, path, change, inherited, overrides.baseName(), OverriddenValue.applyTip(overrides));
    }

    static void addTo(Page page, Bindings bind, int profile) {
        Workspace workspace = bind.workspace();
        List<Row> rows = rows(bind.state());
        page.heading("Overrides");
        JPanel table = Controls.panel("insets 0, gap 8 2", "[30:pref,fill][20:pref,fill][][]", "");
        for (Row row : rows.subList(0, Math.min(MAX_ROWS, rows.size()))) {
            if (row instanceof Valid valid) {
                addValid(table, workspace, profile, valid);
            } else if (row instanceof Mistaken mistaken) {
                table.add(
                        Controls.withTip(
                                Controls.label(NewEntries.capitalised(mistaken.mistake()), "bad"), mistaken.mistake()),
                        "span 2, wmin 0, gapleft 4");
                table.add(Controls.button("Remove", "link", () -> remove(bind, profile, mistaken.position())), "wrap");
            }
        }
        if (rows.isEmpty()) {
            page.hint(
                    bind,
                    "It has the same curves and weights as everyone. Edit for this profile, and what you change is listed here.");
        } else {
            page.add(table);
        }
        if (rows.size() > MAX_ROWS) {
            page.hint(
                    bind,
                    "And " + (rows.size() - MAX_ROWS)
                            + " more. Edit for this profile, and the outline marks them all.");
        }
        JButton edit = Controls.button("Edit for this profile", "", () -> workspace.editFor(profile));
        bind.always(() -> edit.setEnabled(bind.state().editedProfile() != profile));
        page.row(edit);
    }

    private static void addValid(JPanel table, Workspace workspace, int profile, Valid row) {
        JButton link = Controls.button(row.path(), "rowLink", () -> {
            workspace.editFor(profile);
            workspace.select(row.value().place());
        });
        link.setHorizontalAlignment(SwingConstants.LEADING);
        link.setIcon((row.inherited() ? OverrideMark.OTHER : OverrideMark.OWN).icon());
        table.add(Controls.withTip(link, "Go to " + row.path() + ", and edit it for this profile."), "wmin 30");
        table.add(Controls.withTip(Controls.label(row.change(), "soft"), row.change()), "wmin 20");
        if (row.inherited()) {
            table.add(Controls.label("from " + row.base(), "caption"), "span 2, wmin 0, gapleft 4, wrap");
            return;
        }
        String what = row.path() + " " + row.value().key().label();
        JButton revert = Controls.button(
                "Revert", "link", () -> OverriddenValue.revert(workspace, profile, List.of(row.value())));
        JButton apply = Controls.button(
                "Apply to " + row.base(),
                "link",
                () -> OverriddenValue.applyToBase(workspace, profile, List.of(row.value())));
        table.add(Controls.named(revert, "Revert " + what));
        table.add(Controls.withTip(Controls.named(apply, "Apply " + what), row.applyTip()), "wmin 30, wrap");
    }

    private static void remove(Bindings bind, int profile, int position) {
        new EditedEntry<>(bind, new Place(Section.PROFILE, profile), Profile.class).edit("Remove Override", it -> {
            List<ProfileOverride> kept = new ArrayList<>(it.overrides());
            kept.remove(position);
            return it.withOverrides(kept);
        });
    }
}
