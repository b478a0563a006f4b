package dev.ponder.editor.view.page;

import dev.ponder.design.Section;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.ProfileOverrides;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Form;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import java.awt.Graphics;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JSeparator;
import net.miginfocom.swing.MigLayout;

/** The bar above the page that chooses whom edits are for, and reverts or applies the selection's overrides. */
@SuppressWarnings("serial")
final class ProfileBar extends Form {
    /** The unscaled width below which Revert and Apply get a row of their own. */
    private static final int WIDTH_OF_ONE_ROW = 580;

    private final transient Workspace workspace;

    ProfileBar(Workspace workspace) {
        super(workspace);
        this.workspace = workspace;
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                refresh();
            }
        });
    }

    private boolean isNarrow() {
        return ScaledGraphics.unscaled(getWidth()) < WIDTH_OF_ONE_ROW;
    }

    @Override
    protected Object shape(EditorState state) {
        return List.of(state.isEditingProfile(), state.isEditingProfile() && isNarrow());
    }

    @Override
    protected void build(Bindings bind) {
        setLayout(new MigLayout("insets 0, gap 0, fillx, wrap, hidemode 3", "[0:0,grow,fill]", ""));
        bind.visibleWhen(() -> !bind.state().design().profiles().isEmpty(), this);
        boolean forProfile = bind.state().isEditingProfile();
        JPanel row = Controls.panel("insets 4 18 4 10, gap 6 0, nogrid, fillx", "", "[24!,fill]");
        row.add(Controls.label("Editing for", forProfile ? "strong" : "caption"), "w pref!");
        row.add(chooser(bind), "w 70:140:140, hmin 0");
        add(row);
        if (forProfile) {
            addProfileControls(bind, row);
        } else {
            Supplier<String> warning = () -> EditScope.ofEveryone(bind.state());
            JButton edit = Controls.button(
                    "Edit for the ranked profile",
                    "link",
                    () -> workspace.editFor(
                            bind.state().catalog().profileOf(bind.state().situation())));
            bind.always(
                    () -> edit.setText("Edit for " + bind.state().overrides().name()));
            row.add(bind.visibleWhen(() -> !warning.get().isEmpty(), edit), "wmin 0");
            add(bind.paragraph("Edit scope", "warning", warning), "gap 18 10 0 6");
        }
        add(new JSeparator());
    }

    private JComponent chooser(Bindings bind) {
        JComboBox<String> chooser = bind.optionalName(
                "Editing for",
                ProfileOverrides.EVERYONE,
                () -> bind.state().catalog().names(Section.PROFILE),
                () -> bind.state().isEditingProfile() ? bind.state().overrides().name() : null,
                name -> workspace.editFor(
                        name == null
                                ? Scorer.NO_PROFILE
                                : bind.state().catalog().indexOf(Section.PROFILE, name)));
        return Controls.withTip(
                chooser,
                "Choose a profile to change curves and weights for it alone. The ranking then shows that profile.");
    }

    private void addProfileControls(Bindings bind, JPanel row) {
        row.add(
                Controls.button("Back to everyone", "small", () -> workspace.editFor(Scorer.NO_PROFILE)),
                "wmin 30, hmin 0");
        JButton revert = command(
                "Revert",
                values -> OverriddenValue.revert(workspace, bind.state().editedProfile(), values));
        JButton apply = command(
                "Apply to base",
                values -> OverriddenValue.applyToBase(workspace, bind.state().editedProfile(), values));
        bind.always(() -> {
            ProfileOverrides overrides = bind.state().overrides();
            boolean overridden = !SelectedOverrides.of(bind.state()).own().isEmpty();
            Controls.withTip(revert, "Drop the override, and follow " + overrides.baseName() + " again.");
            Controls.withTip(apply, OverriddenValue.applyTip(overrides));
            for (JButton button : List.of(revert, apply)) {
                button.setEnabled(overridden);
                // A row of their own stays, or the plot would move as a drag makes the first override.
                button.setVisible(overridden || isNarrow());
            }
            apply.setText("Apply to " + overrides.baseName());
        });
        row.add(revert, (isNarrow() ? "newline 4" : "gapleft push") + ", wmin 30, h 24!");
        row.add(apply, "w 30:pref:170, h 24!");
        add(bind.paragraph("Edit scope", "soft", () -> EditScope.ofProfile(bind.state())), "gap 18 10 0 6");
    }

    /** Returns a button that acts on the selection's override. If there are several, it asks which. */
    private JButton command(String name, Consumer<List<OverriddenValue>> action) {
        return Controls.opener(name, "small", button -> {
            workspace.commitPendingEdit();
            EditorState state = workspace.now();
            List<OverriddenValue> own = SelectedOverrides.of(state).own();
            if (own.size() < 2) {
                action.accept(own);
                return;
            }
            JPopupMenu menu = new JPopupMenu();
            menu.add(Controls.menuItem("All of these", () -> action.accept(own)));
            menu.addSeparator();
            for (OverriddenValue value : own) {
                String label = value.key().label() + (value.place().equals(state.selection()) ? "" : " (shared)");
                menu.add(Controls.menuItem(NewEntries.capitalised(label), () -> action.accept(List.of(value))));
            }
            Controls.popUp(menu, button);
        });
    }

    @Override
    protected void paintComponent(Graphics g) {
        if (workspace.now().isEditingProfile()) {
            g.setColor(Palette.SELECTION.color());
            g.fillRect(0, 0, getWidth(), getHeight());
        }
    }
}
