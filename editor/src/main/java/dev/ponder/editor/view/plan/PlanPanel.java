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
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The plan for the situation on show, which follows it as it changes. */
@SuppressWarnings("serial")
public final class PlanPanel extends JPanel {
    private final transient Bindings bind;

    /** Takes what shows the selected task's own page. */
    public PlanPanel(Workspace workspace, Runnable edit) {
        super(new MigLayout("insets 10 0 10 0, gap 8 8, fill, hidemode 3", "[0:0,grow,fill][]", "[0:0,grow,fill][]"));
        setOpaque(false);
        bind = new Bindings(workspace);
        LineList<PlanLine> list = new LineList<>(
                "Plan",
                PlanLine.HEIGHT,
                line -> workspace.select(new Place(Section.TASK, line.task())),
                line -> edit.run());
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
        add(Controls.scrolling(Controls.styled(list, "canvas")), "span, wrap");
        add(
                bind.paragraph(
                        "Plan hint",
                        "caption",
                        () -> bind.state().evaluation().isPlanning()
                                ? doing(bind.state())
                                : !list.lines().isEmpty()
                                        ? "Select any task to see how it would be planned here. A double click edits it."
                                        : bind.state().preview().showsGame()
                                                ? "The plan shows here once a game sends a frame."
                                                : "No goal is eligible here, so there is nothing to plan."),
                "gapleft 18");
        JProgressBar bar = Controls.withTip(
                Controls.named(new JProgressBar(), "Search progress"),
                "How much of its limit the search has used. It may end sooner.");
        bind.always(() -> {
            SearchProgress progress = progress(bind.state());
            bar.setVisible(bind.state().evaluation().isPlanning());
            bar.setValue(progress == null ? 0 : (int) (100 * progress.share()));
        });
        add(bar, "split 2, w 90!, gapright 10");
        JButton expect = Controls.withTip(
                Controls.button("Expect this plan", "small", () -> ScenarioEdits.expectPlan(workspace)),
                "Make the scenario a test: the goal that runs must go on having these steps. Keep tried values as a scenario first.");
        bind.always(() -> expect.setEnabled(ScenarioEdits.newPlan(bind.state()) != null));
        add(bind.visibleWhen(() -> !bind.state().preview().showsGame(), expect), "gapright 18");
    }

    public void refresh() {
        bind.refresh();
    }

    private static @Nullable SearchProgress progress(EditorState work) {
        return work.evaluation().plans().progress();
    }

    private static String doing(EditorState work) {
        SearchProgress progress = progress(work);
        return (progress == null
                                || !(progress.explaining()
                                        || progress.best().result().isFound())
                        ? "Looking for a plan."
                        : progress.explaining() ? "Finding the reasons." : "Looking for a better plan.")
                + " You can go on editing.";
    }
}
