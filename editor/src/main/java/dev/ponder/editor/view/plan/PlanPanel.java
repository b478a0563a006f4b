package dev.ponder.editor.view.plan;

import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.explain.SearchProgress;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.ScenarioEdits;
import dev.ponder.editor.workspace.Workspace;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The Plan tab: the plan for the current situation as a tree or in a graph of the tasks, and the progress of a long search. */
@SuppressWarnings("serial")
public final class PlanPanel extends JPanel {
    private final transient Bindings bind;

    private final GraphPanel graph;

    /** {@code edit} opens the selected task's page, and {@code changed} runs when {@link #wantsPage} may have. */
    public PlanPanel(Workspace workspace, Runnable edit, Runnable changed) {
        super(new MigLayout("insets 10 0 10 0, gap 8 8, fill, hidemode 3", "[0:0,grow,fill][]", "[0:0,grow,fill][]"));
        setOpaque(false);
        bind = new Bindings(workspace);
        Consumer<PlanLine> select = line -> workspace.select(new Place(Section.TASK, line.task()));
        LineList<PlanLine> list = new LineList<>("Plan", PlanLine.HEIGHT, select, line -> edit.run());
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                PlanLine line = list.lineAt(event.getPoint());
                if (event.getClickCount() == 2 && line != null && line.task() >= 0) {
                    edit.run();
                }
            }
        });
        bind.always(() -> list.show(PlanLines.of(bind.state())));
        PredictedPanel predicted = new PredictedPanel();
        list.addListSelectionListener(event -> {
            if (!event.getValueIsAdjusting()) {
                SwingUtilities.invokeLater(() -> predicted.show(list.getSelectedValue()));
            }
        });
        bind.always(() -> predicted.show(list.getSelectedValue()));
        JPanel steps =
                Controls.panel("insets 0, gap 0 4, fill, wrap, hidemode 3", "[0:0,grow,fill]", "[0:0,grow,fill][]");
        steps.add(Controls.scrolling(Controls.styled(list, "canvas")));
        steps.add(predicted);
        graph = new GraphPanel(workspace, changed);
        graph.setVisible(false);
        bind.always(graph::refresh);
        JPanel views = Controls.panel("insets 0, fill, hidemode 3", "[0:0,grow,fill]", "[0:0,grow,fill]");
        views.add(steps);
        views.add(graph);
        add(views, "span, wrap");
        add(
                bind.paragraph(
                        "Plan hint",
                        "caption",
                        () -> graph.isVisible() && !bind.state().evaluation().isPlanning()
                                ? graph.hint()
                                : hint(bind.state(), list.lines())),
                "gapleft 18");
        JButton view = Controls.button("Switch view", "small", () -> {
            steps.setVisible(graph.isVisible());
            graph.setVisible(!graph.isVisible());
            changed.run();
        });
        bind.always(() -> view.setText(graph.isVisible() ? "Show steps" : "Show graph"));
        JProgressBar bar = Controls.withTip(
                Controls.named(new JProgressBar(), "Search progress"),
                "How much of its limit the search has used. It may end sooner.");
        bind.always(() -> {
            SearchProgress progress = bind.state().evaluation().plans().progress();
            bar.setVisible(bind.state().evaluation().isPlanning());
            bar.setValue(progress == null ? 0 : (int) (100 * progress.share()));
        });
        add(bar, "split 3, w 90!, gapright 10");

        JButton expect = Controls.withTip(
                Controls.button("Expect this plan", "small", () -> ScenarioEdits.expectPlan(workspace)),
                "Make the scenario a test: the goal that runs must go on having these steps. Keep tried values as a scenario first.");
        bind.always(() -> expect.setEnabled(ScenarioEdits.newPlan(bind.state()) != null));
        add(bind.visibleWhen(() -> !bind.state().preview().showsGame(), expect));
        add(Controls.withTip(view, "Switch between the plan's steps and a graph of all the tasks."), "gapright 18");
    }

    /** Returns whether a box of the graph is being edited, so that its page should show too. */
    public boolean wantsPage() {
        return graph.isVisible() && graph.isEditing();
    }

    public void refresh() {
        bind.refresh();
    }

    private static String hint(EditorState state, List<PlanLine> lines) {
        if (state.evaluation().isPlanning()) {
            return activity(state.evaluation().plans().progress()) + " You can go on editing.";
        }
        if (!lines.isEmpty()) {
            return "Click a step for the state after it, or any task for how it would be planned. A double click edits it.";
        }
        return state.preview().showsGame()
                ? "The plan shows here once a game sends a frame."
                : "No goal is eligible here, so there is nothing to plan.";
    }

    private static String activity(@Nullable SearchProgress progress) {
        if (progress != null && progress.explaining()) {
            return "Finding the reasons.";
        }
        boolean found = progress != null && progress.best().result().isFound();
        return found ? "Looking for a better plan." : "Looking for a plan.";
    }
}
