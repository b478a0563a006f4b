package dev.ponder.editor.view.outline;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Tuning;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.view.kit.ListLine;
import dev.ponder.editor.view.kit.MatchRank;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.UndoHistory;
import dev.ponder.editor.workspace.Workspace;
import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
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
    private final transient OutlineDrag drag;
    private transient UndoHistory history;
    private transient Design design = Design.EMPTY;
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
        drag = new OutlineDrag(workspace, list);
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
        if (!state.isDragging() && Tuning.goals(design, state.design()) == null) {
            shown = List.of();
        }
        design = state.history().design();
        // A drag or any other tuning changes only numbers, which the outline does not show.
        List<Object> now = List.of(
                state.editedProfile(),
                state.selections(),
                state.selection(),
                state.evaluation().scenarioResults(),
                state.isDragging() ? state.evaluation().problems() : state.findings());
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
                    .forEach(heading -> {
                        open.add(heading);
                        if (!state.hasManySelected()) {
                            OutlineLines.folderKeys(
                                            heading,
                                            requireNonNull(state.design().at(selection.entry())))
                                    .forEach(open::remove);
                        }
                    });
            for (Place above = selection.parent(); above.section() != Section.DESIGN; above = above.parent()) {
                open.add(OutlineLines.keyOf(state.design(), above));
            }
            if (!revealed.isEmpty() && revealed.get(0).equals(selection) && open.contains(revealed.get(1))) {
                open.add(selected.get(1));
            }
        }
        revealed = selected;
        refill();
        if (moved && !state.hasManySelected()) {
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
                .min(Comparator.comparingInt(line -> MatchRank.of(line.label(), "", search.getText())))
                .ifPresent(this::pick);
        list.requestFocusInWindow();
    }

    private void pick(OutlineLine line) {
        List<Place> places = line.places();
        EditorState state = workspace.now();
        if (places.isEmpty() || (drag.holds(line) && !list.isAdding() && !list.isExtending())) {
            return;
        }
        Place first = places.get(0);
        Predicate<Place> isSibling = place -> place.sibling(0).equals(first.sibling(0));
        List<Place> all = new ArrayList<>(places);
        if (list.isExtending() && isSibling.test(state.selection())) {
            int from = list.lines().stream()
                    .map(other -> (other.places().contains(state.selection()) && other.fold() != ListLine.Fold.OPEN)
                            || state.selection().equals(other.place()))
                    .toList()
                    .indexOf(true);
            int to = list.lines().indexOf(line);
            list.lines().subList(Math.max(0, Math.min(from, to)), Math.max(from, to) + 1).stream()
                    .filter(other -> other.place() != null || other.fold() == ListLine.Fold.CLOSED)
                    .flatMap(other -> other.places().stream())
                    .filter(isSibling)
                    .forEach(all::add);
            all.add(state.selection());
            workspace.selectMany(state.selection(), all);
        } else if (list.isAdding() && isSibling.test(state.selection())) {
            List<Place> before = state.selections();
            all.addAll(before);
            if (before.containsAll(places) && before.size() > places.size()) {
                all.removeAll(places);
            }
            workspace.selectMany(all.get(0), all);
        } else if (places.size() > 1) {
            workspace.selectMany(first, places);
        } else {
            workspace.select(first);
        }
    }

    private void toggle(OutlineLine line) {
        if (!open.remove(line.key())) {
            open.add(line.key());
        }
        refill();
    }
}
