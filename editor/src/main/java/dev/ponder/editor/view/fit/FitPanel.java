package dev.ponder.editor.view.fit;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.editor.analysis.fit.Fit;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.text.Names;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;

/** The Fit tab: a progress bar, and then the proposed changes with Accept and Discard. */
@SuppressWarnings("serial")
public final class FitPanel extends JPanel {
    private static final int HEIGHT = 204;
    private static final int ROW_HEIGHT = 22;
    private static final int TICK_MILLIS = 100;

    private final transient FitController controller;
    private final LineList<ScenarioLine> scenarios;
    private final JButton accept;
    private final JProgressBar progress = Controls.named(new JProgressBar(), "Fit progress");
    private final Timer ticker = new Timer(TICK_MILLIS, event -> showProgress());

    public FitPanel(Workspace workspace, FitController controller) {
        super(new MigLayout(
                "insets 2 0 0 0, gap 0 8, fill", "[0:0,grow 32,fill][0:0,grow 68,fill]", "[][0:0,grow,fill]"));
        this.controller = controller;
        accept = Controls.button("Accept", "small primary", controller::accept);
        setOpaque(false);
        setMinimumSize(UIScale.scale(new Dimension(0, HEIGHT)));
        setPreferredSize(getMinimumSize());
        Bindings bind = new Bindings(workspace);
        Consumer<ScenarioLine> choose = line -> {
            if (!controller.isOutOfDate()) {
                workspace.chooseScenario(line.index());
            }
        };
        scenarios = new LineList<>("Fitted scenarios", ROW_HEIGHT, choose, line -> {});
        FitPreview preview = new FitPreview(workspace, controller);
        add(header(bind), "span, growx, wmin 0, wrap");
        add(Controls.scrolling(Controls.styled(scenarios, "canvas")));
        add(Controls.scrolling(preview));
        workspace.listen(state -> {
            Fit fit = controller.fit();
            List<ScenarioLine> lines = fit == null ? List.of() : ScenarioLine.of(fit);
            if (!lines.equals(scenarios.lines())) {
                scenarios.show(lines);
                SwingUtilities.invokeLater(this::offerResult);
            }
            preview.refresh();
            bind.refresh();
            showProgress();
        });
    }

    /** Takes the focus. If the panel still has it when the result arrives, it moves to Accept. */
    public void awaitResult() {
        scenarios.requestFocusInWindow();
    }

    private void offerResult() {
        if (scenarios.isFocusOwner() && accept.isShowing()) {
            accept.requestFocusInWindow();
        }
    }

    @Override
    public void removeNotify() {
        ticker.stop();
        super.removeNotify();
    }

    private JPanel header(Bindings bind) {
        JPanel header = Controls.panel("insets 0 18 0 14, gap 6 0, fillx, nogrid", "", "[26::][]");
        header.add(bind.paragraph("Fit summary", "", this::summary), "w 0:0:, growx, pushx");
        header.add(bind.visibleWhen(this::isSearching, progress), "w 140!");
        JButton cancel = Controls.named(Controls.button("Cancel", "small", controller::discard), "Cancel fit");
        JButton again = Controls.button("Fit again", "small", controller::again);
        JButton discard = Controls.button("Discard", "small", controller::discard);
        header.add(bind.visibleWhen(this::isSearching, cancel));
        header.add(Controls.withTip(again, "Search once more, on the design as it is now."));
        header.add(discard);
        header.add(Controls.withTip(
                accept, "Make these changes, as one step that can be undone. The old curves are dashed."));
        bind.always(() -> {
            Fit fit = controller.fit();
            again.setVisible(fit != null && (controller.isOutOfDate() || !fit.succeeded()));
            discard.setVisible(fit != null);
            accept.setVisible(
                    fit != null && !controller.isOutOfDate() && !fit.changes().isEmpty());
        });
        header.add(
                bind.paragraph(
                        "What else changes",
                        "caption",
                        () -> Optional.ofNullable(controller.fit())
                                .map(Fit::sideEffects)
                                .orElse("")),
                "newline, w 0:0:, growx");
        return header;
    }

    private boolean isSearching() {
        return controller.isActive() && controller.fit() == null;
    }

    private void showProgress() {
        progress.setValue((int) (controller.progress() * progress.getMaximum()));
        if (isSearching()) {
            ticker.start();
        } else {
            ticker.stop();
        }
    }

    private String summary() {
        Fit fit = controller.fit();
        String limit = controller.limit();
        String within = (limit == null ? "" : " in " + Names.quoted(limit)) + controller.whom();
        if (fit == null) {
            return "Looking for a small change" + within + "…";
        }
        if (controller.isOutOfDate()) {
            return controller.isForOthers()
                    ? "This fit was" + controller.whom() + "."
                    : "The design has been edited since this fit.";
        }
        int moved = fit.changes().size();
        if (moved == 0 && fit.succeeded()) {
            return fit.scope().isOfProfile()
                    ? "No scenario fails" + controller.whom() + ". To fit the others, go back to editing for everyone."
                    : "Every scenario passes already.";
        }
        return moved == 0
                ? "No change was found" + within + " that helps."
                : "Changing %s%s passes %s."
                        .formatted(moved == 1 ? "1 number" : moved + " numbers", within, Fit.passing(fit.now()));
    }
}
