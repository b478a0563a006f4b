package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.formdev.flatlaf.FlatClientProperties;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Severity;
import dev.ponder.design.Task;
import dev.ponder.design.Use;
import dev.ponder.editor.edit.EntryUsages;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.OverrideKey;
import dev.ponder.editor.edit.Renames;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Form;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.editor.view.kit.OverrideMark;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import java.awt.Component;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** The top of every page: breadcrumbs, the selection's editable name, and its errors and warnings. */
@SuppressWarnings("serial")
final class PageHeader extends Form {
    static final String NAME = "Name";
    private static final int MAX_CRUMBS = 3;
    private static final int MAX_PROBLEMS = 3;

    private final transient Workspace workspace;

    private final transient Runnable nameEntered;

    PageHeader(Workspace workspace, Runnable nameEntered) {
        super(workspace);
        this.nameEntered = nameEntered;
        this.workspace = workspace;
    }

    /** Opens a list of the places that use the selection. */
    void showUses(Component below) {
        EditorState state = workspace.now();
        List<Picker.Choice> uses = UseList.choices(
                workspace,
                "",
                EntryUsages.of(state.design(), StructureEdits.resolve(state.catalog(), state.selection())));
        Picker.show(below, uses.isEmpty() ? List.of(new Picker.Choice("Nothing uses it", "", () -> {})) : uses, false);
    }

    @Override
    protected Object shape(EditorState state) {
        return List.of(
                state.selection(),
                state.hasManySelected(),
                requireNonNull(state.selected()).getClass(),
                NewEntries.canMute(state.selected()));
    }

    @Override
    protected void build(Bindings bind) {
        Place place = bind.state().selection();
        setLayout(new MigLayout("insets 0, gap 0, fillx, wrap, hidemode 3", "[0:0,grow,fill]", ""));
        JPanel row = Controls.panel("insets 0 12 0 14, gap 2 0, nogrid, fillx", "", "[38!]");
        if (bind.state().hasManySelected()) {
            row.add(
                    Controls.named(bind.label("title", () -> SelectionPage.title(bind.state())), "Selection"),
                    "gapleft 6, wmin 0");
            add(row);
            add(new JSeparator());
            return;
        }
        if (bind.state().selected() instanceof Task task && task.isGoal()) {
            row.add(ColorChooser.of(bind, place), "w 22!, h 22!");
        }
        List<Place> crumbs = new ArrayList<>(
                Stream.iterate(place.parent(), above -> above.section() != Section.DESIGN, Place::parent)
                        .limit(MAX_CRUMBS)
                        .toList());
        Collections.reverse(crumbs);
        for (Place crumb : crumbs) {
            JButton button = Controls.button(
                    "Up to level " + (crumb.path().size() + 1), "quiet crumb", () -> workspace.select(crumb));
            bind.always(() -> button.setText(label(crumb)));
            row.add(button, (crumbs.size() == 1 ? "w min(pref,110)" : "w 20") + ":pref:170, shrinkprio 200");
            row.add(Controls.label("›", "muted"));
        }
        row.add(nameField(bind, place), "w 90:pref:, growx, pushx");
        row.add(overrideNote(bind), "w 0:pref:260, shrinkprio 300, gapx 0:6:6 0:6:6");
        if (bind.state().selected() instanceof Use
                || (place.section() == Section.SHARED && place.path().isEmpty())) {
            JButton uses = Controls.opener("Shared", "link", this::showUses);
            row.add(Controls.withTip(
                    uses, "It is tuned in one place for every goal that uses it. Click to see which do."));
        }
        if (NewEntries.canMute(bind.state().selected())) {
            JCheckBox muted = bind.check(
                    "Muted",
                    () -> NewEntries.isMuted(bind.state().edited().design().at(place)),
                    on -> workspace.toggleMuted());
            bind.always(() -> {
                muted.setEnabled(bind.state().canEdit(place, OverrideKey.MUTED));
                Controls.withTip(
                        muted,
                        muted.isEnabled() || !(bind.state().selected() instanceof Task)
                                ? "Leave it out of the scoring, without deleting it."
                                : "A goal is muted for everyone. To take it from one profile, untick it on that profile's page.");
            });
            row.add(Controls.styled(muted, "caption"), "gapleft 8");
        }
        add(row);
        add(new JSeparator());
        add(bind.paragraph("Errors here", "bad", () -> problems(bind.state(), Severity.ERROR)), "gap 18 18 8 0");
        add(
                bind.paragraph("Warnings here", "warning", () -> problems(bind.state(), Severity.WARNING)),
                "gap 18 18 8 0");
    }

    private static JLabel overrideNote(Bindings bind) {
        JLabel note = Controls.named(bind.label("caption", () -> SelectedOverrides.note(bind.state())), "Overridden");
        bind.always(() -> {
            EditorState state = bind.state();
            note.setIcon(SelectedOverrides.places(state)
                    .map(place -> OverrideMark.of(state, place))
                    .max(Comparator.naturalOrder())
                    .orElseThrow()
                    .icon());
            Controls.withTip(note, note.getText()).setVisible(!note.getText().isEmpty());
        });
        return note;
    }

    private String label(Place place) {
        return requireNonNull(workspace.now().design().at(place)).label();
    }

    private JTextField nameField(Bindings bind, Place place) {
        JTextField field = bind.text(NAME, () -> label(place), name -> {
            String refusal = Renames.whyInvalid(bind.state().catalog(), place, name);
            if (refusal != null) {
                throw new InvalidValueException(refusal);
            }
            workspace.edit("Rename", design -> Renames.rename(design, place, name));
        });
        field.setColumns(0);
        field.addActionListener(event -> nameEntered.run());
        field.putClientProperty(
                FlatClientProperties.PLACEHOLDER_TEXT,
                "Name this " + (place.path().isEmpty() ? place.section().noun() : "consideration"));
        return Controls.withTip(Controls.styled(field, "title onCanvas"), "Type here to rename it. Every use follows.");
    }

    private static String problems(EditorState state, Severity severity) {
        Place resolved = StructureEdits.resolve(state.catalog(), state.selection());
        return state.evaluation().problems().stream()
                .filter(problem -> problem.severity() == severity
                        && (problem.place().equals(state.selection())
                                || problem.place().equals(resolved)))
                .limit(MAX_PROBLEMS)
                .map(problem -> NewEntries.capitalised(problem.message()))
                .collect(joining("\n"));
    }
}
