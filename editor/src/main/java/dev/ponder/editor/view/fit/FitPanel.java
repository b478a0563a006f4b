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
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;

/** A fit's progress, and then its preview with Accept and Discard. */
@SuppressWarnings("serial")
public final class FitPanel extends JPanel {
    private static final int HEIGHT = 176;
    private static final int ROW_HEIGHT = 22;
    private static final int TICK_MILLIS = 100;

    private final transient FitController fitter;
    private final LineList<ScenarioLine> scenarios;
    private final JButton accept;
    private final JProgressBar progress = Controls.named(new JProgressBar(), "Fit progress");
    private final Timer ticker = new Timer(TICK_MILLIS, event -> showProgress());

    public FitPanel(Workspace workspace, FitController fitter) {
        super(new MigLayout(
                "insets 2 0 0 0, gap 0 8, fill", "[0:0,grow 32,fill][0:0,grow 68,fill]", "[][0:0,grow,fill]"));
        this.fitter = fitter;
        accept = Controls.button("Accept", "small primary", fitter::accept);
        setOpaque(false);
        setMinimumSize(UIScale.scale(new Dimension(0, HEIGHT)));
        setPreferredSize(getMinimumSize());
        Bindings bind = new Bindings(workspace);
        Consumer<ScenarioLine> choose = line -> {
            if (!fitter.isOutOfDate()) {
                workspace.chooseScenario(line.index());
            }
        };
        scenarios = new LineList<>("Fitted scenarios", ROW_HEIGHT, choose, line -> {});
        FitPreview preview = new FitPreview(workspace, fitter);
        add(header(bind), "span, growx, wmin 0, wrap");
        add(Controls.scrolling(Controls.styled(scenarios, "canvas")));
        add(Controls.scrolling(preview));
        workspace.listen(work -> {
            Fit fit = fitter.fit();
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

    /** Takes the focus, which goes on to Accept if it is still here when there is a result. */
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
        JPanel header = Controls.panel("insets 0 18 0 14, gap 6 0, fillx, nogrid", "", "[26::]");
        header.add(bind.paragraph("Fit summary", "", this::summary), "w 0:0:, growx, pushx");
        header.add(bind.visibleWhen(this::isSearching, progress), "w 140!");
        JButton cancel = Controls.named(Controls.button("Cancel", "small", fitter::discard), "Cancel fit");
        JButton again = Controls.button("Fit again", "small", fitter::again);
        JButton discard = Controls.button("Discard", "small", fitter::discard);
        header.add(bind.visibleWhen(this::isSearching, cancel));
        header.add(Controls.withTip(again, "Search once more, on the design as it is now."));
        header.add(discard);
        header.add(Controls.withTip(
                accept, "Make these changes, as one step that can be undone. The old curves are dashed."));
        bind.always(() -> {
            Fit fit = fitter.fit();
            again.setVisible(fit != null && (fitter.isOutOfDate() || !fit.succeeded()));
            discard.setVisible(fit != null);
            accept.setVisible(
                    fit != null && !fitter.isOutOfDate() && !fit.changes().isEmpty());
        });
        return header;
    }

    private boolean isSearching() {
        return fitter.isActive() && fitter.fit() == null;
    }

    private void showProgress() {
        progress.setValue((int) (fitter.progress() * progress.getMaximum()));
        if (isSearching()) {
            ticker.start();
        } else {
            ticker.stop();
        }
    }

    private String summary() {
        Fit fit = fitter.fit();
        String limit = fitter.limit();
        String within = limit == null ? "" : " in " + Names.quoted(limit);
        if (fit == null) {
            return "Looking for a small change" + within + "…";
        }
        if (fitter.isOutOfDate()) {
            return "The design has been edited since this fit.";
        }
        int moved = fit.changes().size();
        return moved == 0
                ? (fit.succeeded() ? "Every scenario passes already." : "No change was found" + within + " that helps.")
                : "Changing %s%s passes %s."
                        .formatted(moved == 1 ? "1 number" : moved + " numbers", within, Fit.passing(fit.now()));
    }
}
