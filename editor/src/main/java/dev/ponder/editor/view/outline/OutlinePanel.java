package dev.ponder.editor.view.outline;

import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.UndoHistory;
import dev.ponder.editor.workspace.Workspace;
import java.awt.BorderLayout;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTextField;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/** The outline panel, which shows the design as a searchable tree. */
@SuppressWarnings("serial")
public final class OutlinePanel extends JPanel {
    private static final int ROW_HEIGHT = 23;

    private final transient Workspace workspace;
    private final JTextField search = Controls.searchField("Search", this::refill);
    private final LineList<OutlineLine> list = new LineList<>("Outline", ROW_HEIGHT, this::pick, this::toggle);
    private final transient Set<Object> open =
            new HashSet<>(Set.of(OutlineLines.Heading.GOALS, OutlineLines.Heading.SCENARIOS));

    private final JLabel noMatch = Controls.named(Controls.label("Nothing matches the search.", "muted"), "No match");
    private transient UndoHistory history;
    private transient List<Object> shown = List.of();
    private transient List<Object> revealed = List.of();

    /** Takes the menu of things to add, and the menu for the row under the mouse. */
    public OutlinePanel(Workspace workspace, JPopupMenu additions, JPopupMenu rowMenu) {
        super(new MigLayout("insets 10 0 0 0, gap 4 7, fill", "[0:0,grow,fill][]", "[26!,fill][0:0,grow,fill]"));
        this.workspace = workspace;
        history = workspace.now().history();
        JButton add = Controls.iconButton(StatusIcons::plus, "Add", () -> {});
        add.addActionListener(event -> Controls.popUp(additions, add));
        add(search, "gapleft 10");
        add(add, "w 26!, gapright 8, wrap");
        JPanel body = new JPanel(new BorderLayout());
        noMatch.setHorizontalAlignment(SwingConstants.CENTER);
        body.add(noMatch, BorderLayout.NORTH);
        body.add(Controls.scrolling(list));
        add(body, "span");
        list.setComponentPopupMenu(rowMenu);
        new OutlineDrag(workspace, list);
        Controls.onKey(search, "DOWN", this::leaveSearch);
        Controls.onKey(search, "ENTER", this::leaveSearch);
        workspace.listen(this::show);
    }

    public void focusSearch() {
        search.requestFocusInWindow();
        search.selectAll();
    }

    /** Returns the list itself, for the keys that act on its selection. */
    public JComponent rows() {
        return list;
    }

    /** Rows hold the colours of their goals, so a new theme needs new rows. */
    @Override
    public void updateUI() {
        super.updateUI();
        if (list != null) {
            refill();
        }
    }

    private void show(EditorState state) {
        if (!state.history().hasSameOrigin(history)) {
            history = state.history();
            search.setText("");
        }
        // A drag changes only numbers, which the outline does not show.
        List<Object> now = state.isDragging()
                ? List.of(
                        state.evaluation().scenarioResults(), state.evaluation().problems())
                : List.of(
                        state.catalog(),
                        state.editedProfile(),
                        state.selection(),
                        state.evaluation().scorer(),
                        state.evaluation().scenarioResults(),
                        state.checkResults().findings(),
                        Optional.ofNullable(state.document()));
        if (now.equals(shown)) {
            return;
        }
        shown = now;
        Place selection = state.selection();
        List<Object> selected = selection.section() == Section.DESIGN
                ? List.of()
                : List.of(selection, OutlineLines.keyOf(state.design(), selection));
        boolean moved = !selected.equals(revealed);
        if (moved && !selected.isEmpty()) {
            Arrays.stream(OutlineLines.Heading.values())
                    .filter(heading -> heading.has(state.design(), selection))
                    .forEach(open::add);
            for (Place above = selection.parent(); above.section() != Section.DESIGN; above = above.parent()) {
                open.add(OutlineLines.keyOf(state.design(), above));
            }
            if (!revealed.isEmpty() && revealed.get(0).equals(selection) && open.contains(revealed.get(1))) {
                open.add(selected.get(1));
            }
        }
        revealed = selected;
        refill();
        if (moved) {
            list.reveal(OutlineLine::selected);
        }
    }

    private void refill() {
        list.show(OutlineLines.of(workspace.now(), search.getText(), open));
        noMatch.setVisible(list.lines().isEmpty());
    }

    private void leaveSearch() {
        list.lines().stream()
                .filter(line -> line.place() != null && Controls.matches(line.label(), search.getText()))
                .findFirst()
                .ifPresent(this::pick);
        list.requestFocusInWindow();
    }

    private void pick(OutlineLine line) {
        if (line.place() != null) {
            workspace.select(line.place());
        }
    }

    private void toggle(OutlineLine line) {
        if (!open.remove(line.key())) {
            open.add(line.key());
        }
        refill();
    }
}
