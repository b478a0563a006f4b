package dev.ponder.editor.view.grid;

import dev.ponder.design.Place;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.NumberEntry;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.view.kit.ToggleRowFocus;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSeparator;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.ScrollPaneConstants;
import net.miginfocom.swing.MigLayout;

/** The Grids tab: goals, curves, profiles or scenarios as a table that is edited like a spreadsheet. */
@SuppressWarnings("serial")
public final class GridPanel extends JPanel {
    private enum Kind {
        GOALS,
        INPUTS,
        PROFILES,
        SCENARIOS
    }

    private final transient Workspace workspace;
    private final GridTable table;
    private final JLabel message = Controls.named(Controls.label("", "caption"), "Grid message");
    private final JTextField filter = Controls.searchField("Filter the rows", this::applyFilter);
    private final JPanel header = Controls.panel("insets 0, gap 0, fillx, wrap", "[0:0,grow,fill]", "[38!]0[]");
    private final transient Map<Kind, JToggleButton> switches = new EnumMap<>(Kind.class);
    private Kind kind = Kind.GOALS;
    private transient List<Object> shownSubject = List.of();
    private transient List<Object> shownValues = List.of();

    /** {@code open} shows the page of a place. */
    public GridPanel(Workspace workspace, Consumer<Place> open) {
        super(new MigLayout("insets 8 0 6 0, gap 6 6, fill", "[0:0,grow,fill]", "[26!,fill][0:0,grow,fill][]"));
        this.workspace = workspace;
        setOpaque(false);
        table = new GridTable(
                workspace, new GridModel(grid(), workspace.now().design(), this::typed), this::tell, open);
        JScrollPane pane = Controls.scrolling(table);
        pane.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_AS_NEEDED);
        pane.setRowHeaderView(table.names);
        pane.setCorner(ScrollPaneConstants.UPPER_LEFT_CORNER, table.names.getTableHeader());
        Controls.onKey(filter, "DOWN", this::focusTable);
        Controls.onKey(filter, "ENTER", this::focusTable);
        add(filter, "split 3, gapleft 18, w 120:200:200");
        add(
                Controls.withTip(
                        Controls.button("Fill down", "small", () -> onSelection(table.commands::fillDown)),
                        "Copy the top selected row to those under it (Ctrl+D)."),
                "growx 0");
        add(
                Controls.withTip(
                        Controls.opener("Multiply…", "small", this::askForFactor),
                        "Multiply the selected cells. Typing *1.2 over them does the same."),
                "growx 0, gapright 14:14:push, wrap");
        add(pane, "gapleft 11, w 0:0:, wrap");
        add(message, "gapx 18 14, w 0:0:");
        JPanel row = Controls.panel("insets 0 12 0 0, gap 0", "", "[26!,fill]");
        for (Kind each : Kind.values()) {
            String title = NewEntries.capitalised(Names.key(each.name()));
            JToggleButton segment =
                    Controls.named(Controls.styled(new JToggleButton(title), "segment"), title + " grid");
            segment.addActionListener(event -> {
                workspace.commitPendingEdit();
                kind = each;
                filter.setText("");
                refresh();
            });
            switches.put(each, segment);
            row.add(segment, "w 50:pref+10:");
        }
        ToggleRowFocus.of(List.copyOf(switches.values()));
        header.add(row);
        header.add(new JSeparator());
    }

    /** Returns the switch between the grids, which takes the place of the page's header. */
    public JComponent header() {
        return header;
    }

    public void present(boolean visible) {
        setVisible(visible);
        header.setVisible(visible);
        if (visible) {
            refresh();
        }
    }

    public void focusTable() {
        if (table.getSelectedRow() < 0 && table.getRowCount() > 0 && table.getColumnCount() > 0) {
            table.changeSelection(0, 0, false, false);
        }
        table.requestFocusInWindow();
    }

    private void refresh() {
        EditorState state = workspace.now();
        switches.forEach((each, segment) -> segment.setSelected(each == kind));
        List<Object> subject = List.of(kind, state.catalog());
        List<Object> values = List.of(
                state.editedProfile(),
                state.evaluation().context(),
                kind == Kind.SCENARIOS ? state.evaluation().scenarioResults() : "");
        boolean newSubject = !subject.equals(shownSubject);
        if (newSubject || !values.equals(shownValues)) {
            shownSubject = subject;
            shownValues = values;
            table.show(grid(), state.design());
        }
        if (newSubject) {
            tell("");
        }
    }

    private Grid grid() {
        return switch (kind) {
            case GOALS -> new GoalGrid(workspace.now());
            case INPUTS -> new CurveGrid(workspace.now());
            case PROFILES -> new ProfileGrid(workspace.now());
            case SCENARIOS -> new ScenarioGrid(workspace.now());
        };
    }

    /** The cell's editor must be gone before the edit, which may change the table. */
    private void typed(Grid.CellEdit edit) {
        table.removeEditor();
        table.commands.typed(edit);
    }

    /** Shows why an edit was refused or, with no reason, the grid's hint. */
    private void tell(String refusal) {
        String text = refusal.isEmpty() ? ((GridModel) table.getModel()).grid().hint() : refusal;
        if (!text.equals(message.getText())) {
            Controls.withTip(Controls.styled(message, refusal.isEmpty() ? "caption" : "caption bad"), text)
                    .setText(text);
        }
    }

    private void askForFactor(JButton below) {
        onSelection(() -> Picker.show(
                below,
                List.of(),
                "Type a factor, and press Enter",
                typed -> typed.isEmpty()
                        ? List.of(multiplying("2"))
                        : Decimals.parse(typed).isEmpty() && !NumberEntry.isFactor(typed)
                                ? List.of()
                                : List.of(multiplying(typed))));
    }

    private Picker.Choice multiplying(String factor) {
        return new Picker.Choice(factor, "times", () -> onSelection(() -> table.commands.multiply(factor)));
    }

    private void onSelection(Runnable command) {
        workspace.commitPendingEdit();
        if (table.getSelectedRow() < 0) {
            tell("Select some cells first.");
        } else {
            table.requestFocusInWindow();
            command.run();
        }
    }

    private void applyFilter() {
        table.filter(filter.getText());
    }
}
