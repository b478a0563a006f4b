package dev.ponder.editor.view.plan;

import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.TaskGraph;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.workspace.BackgroundWorker;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import java.awt.BorderLayout;
import java.util.Set;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The graph of the tasks around the selection. It is laid out in the background, and only when its boxes or lines change. */
@SuppressWarnings("serial")
final class GraphPanel extends JPanel {
    private record Request(Scorer scorer, int focus, Set<Integer> planned) {}

    private final transient Workspace workspace;
    private final transient BackgroundWorker<Request, GraphLayout> worker;
    private final GraphCanvas canvas;
    private transient volatile GraphLayout layout = GraphLayout.EMPTY;
    private transient @Nullable Request asked;
    private boolean editing;

    /** {@code changed} runs when {@link #isEditing} or the {@link #hint} changes. */
    GraphPanel(Workspace workspace, Runnable changed) {
        super(new BorderLayout());
        this.workspace = workspace;
        setOpaque(false);
        worker = new BackgroundWorker<>(workspace, this::layOut, placed -> {
            layout = placed;
            changed.run();
        });
        canvas = new GraphCanvas(task -> choose(task, changed));
        JScrollPane scroller = Controls.scrolling(canvas);
        scroller.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_AS_NEEDED);
        add(scroller);
    }

    /** Returns whether a box has been clicked, and no empty space since. */
    boolean isEditing() {
        return editing && workspace.now().selection().section() == Section.TASK;
    }

    String hint() {
        int leftOut = layout.graph().leftOut();
        String part = leftOut == 0 ? "" : " " + leftOut + " tasks that are further from the selection are left out.";
        return (isEditing()
                        ? "Click between the boxes to close the page."
                        : "Click a box to edit it. Dashed arrows lead from helpers.")
                + part;
    }

    void refresh() {
        if (!isVisible()) {
            return;
        }
        EditorState state = workspace.now();
        PlanHighlight plan = PlanHighlight.of(state);
        int selected =
                state.selection().section() == Section.TASK ? state.selection().index() : -1;
        Scorer scorer = state.evaluation().scorer();
        int focus = selected >= 0 && selected < scorer.design().tasks().size() ? selected : plan.goal();
        // A game's plan changes by the second, and the boxes should not move with it.
        Request request = new Request(
                scorer,
                focus,
                state.preview().showsGame() ? Set.of() : plan.steps().keySet());
        if (!request.equals(asked)) {
            asked = request;
            worker.ask(request);
        }
        canvas.show(layout, plan, scorer.design(), selected);
    }

    private GraphLayout layOut(Request request) {
        TaskGraph graph = TaskGraph.around(request.scorer, request.focus, request.planned);
        return graph.equals(layout.graph()) ? layout : GraphLayout.of(graph);
    }

    private void choose(int task, Runnable changed) {
        editing = task >= 0;
        if (editing) {
            workspace.select(new Place(Section.TASK, task));
        }
        changed.run();
        SwingUtilities.invokeLater(canvas::revealSelected);
    }
}
