package dev.ponder.editor.view.status;

import dev.ponder.design.Severity;
import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.analysis.check.CheckResults;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.live.LinkState;
import dev.ponder.editor.live.LiveSnapshot;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Evaluation;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.text.Rounding;
import java.time.Duration;
import java.time.Instant;
import java.util.function.DoubleConsumer;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JSeparator;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The status bar: the live link's state, notices and progress, and the counts of passing scenarios and problems. */
@SuppressWarnings("serial")
public final class StatusBar extends JPanel {
    private static final int TICK_MILLIS = 200;
    private static final int NOTICE_MILLIS = 6000;

    private final JLabel notice = Controls.named(Controls.label("", "caption"), "Notice");
    private final JProgressBar progress = Controls.named(new JProgressBar(), "Progress");
    private final JButton cancel = Controls.button("Cancel", "link", this::cancelWork);
    private final Timer noticeTimer = new Timer(NOTICE_MILLIS, event -> tell(""));
    private final Timer ticker;
    private transient Runnable canceller = () -> {};

    public StatusBar(Workspace workspace, Runnable toggleProblems) {
        super(new MigLayout("insets 0, gap 8 0, fillx, nogrid, hidemode 3", "", "[][25!]"));
        Bindings bind = new Bindings(workspace);
        JLabel link = Controls.named(Controls.label("", "caption"), "Link");
        link.setIcon(Controls.icon(
                12, 10, (owner, g) -> paintLinkIcon(g, workspace.now().preview().link())));
        Runnable showLink =
                () -> link.setText(describe(workspace.now().preview().link()));
        ticker = new Timer(TICK_MILLIS, event -> showLink.run());
        bind.always(showLink);
        JButton summary = Controls.button("Health", "quiet caption", toggleProblems);
        Icon warning = Controls.icon(
                14,
                14,
                (owner, g) -> StatusIcons.severity(
                        g,
                        workspace.now().evaluation().scorer().check().errors().isEmpty()
                                ? Severity.WARNING
                                : Severity.ERROR,
                        7,
                        7));
        summary.setHorizontalTextPosition(SwingConstants.LEADING);
        Controls.withTip(summary, "Show or hide the problems, and each goal's share of wins");
        bind.always(() -> {
            int problems = bind.state().findings().size();
            summary.setText(bind.state().document() == null ? "" : summary(bind.state(), problems));
            summary.setIcon(problems == 0 ? null : warning);
        });
        add(new JSeparator(), "growx, wrap");
        add(link, "gapleft 12, w 0:0:, growx, pushx");
        add(notice, "wmin 0");
        add(progress, "w 90!");
        add(cancel);
        add(summary, "gapright 8");
        endWork();
        workspace.listen(state -> bind.refresh());
    }

    /** Adds a button to the left of the problem count. */
    public void addButton(JButton button) {
        add(button, getComponentCount() - 1);
    }

    /** Shows a notice for a few seconds. */
    public void tell(String text) {
        notice.setText(text);
        if (text.isEmpty()) {
            noticeTimer.stop();
        } else {
            noticeTimer.restart();
        }
    }

    /** Shows a progress bar and a Cancel button until {@link #endWork}. Any thread may pass the fraction done to the result. */
    public DoubleConsumer startWork(String text, Runnable onCancel) {
        noticeTimer.stop();
        notice.setText(text);
        canceller = onCancel;
        showProgress(true);
        return share -> SwingUtilities.invokeLater(() -> {
            if (canceller == onCancel) {
                progress.setIndeterminate(false);
                progress.setValue((int) (share * progress.getMaximum()));
            }
        });
    }

    public void endWork() {
        tell("");
        showProgress(false);
    }

    @Override
    public void addNotify() {
        super.addNotify();
        ticker.start();
    }

    @Override
    public void removeNotify() {
        ticker.stop();
        noticeTimer.stop();
        super.removeNotify();
    }

    private void showProgress(boolean working) {
        progress.setIndeterminate(working);
        progress.setVisible(working);
        cancel.setVisible(working);
    }

    private void cancelWork() {
        canceller.run();
        endWork();
    }

    private static void paintLinkIcon(ScaledGraphics g, @Nullable LiveSnapshot link) {
        if (link != null && link.state() == LinkState.ATTACHED) {
            g.color(Palette.GOOD).fill(ScaledGraphics.dot(4.5, 5, 4));
        } else {
            g.color(link == null ? Palette.MUTED : Palette.WARNING).stroke(ScaledGraphics.dot(4.5, 5, 3.4), 1.3);
        }
    }

    private static String describe(@Nullable LiveSnapshot link) {
        if (link == null) {
            return "Not attached";
        }
        String state = link.state() == LinkState.ATTACHED && !link.game().isEmpty()
                ? link.message().replace("Attached to ", "Attached to " + link.game() + " at ")
                : link.message();
        if (link.paused()) {
            return state + " · paused";
        }
        if (link.arrived() == null) {
            return state;
        }
        double age = Duration.between(link.arrived(), Instant.now()).toMillis() / 1000.0;
        return state + " · frame " + Rounding.fixed(age, age < 10 ? 1 : 0) + " s old";
    }

    private static String summary(EditorState state, int problems) {
        Evaluation evaluation = state.evaluation();
        long checked = evaluation.scenarioResults().stream()
                .filter(ScenarioResult::checked)
                .count();
        long passed = evaluation.scenarioResults().stream()
                .filter(ScenarioResult::passed)
                .count();
        boolean pending = evaluation.scenarioResults().stream().anyMatch(ScenarioResult::pending);

        return (checked == 0
                        ? ""
                        : passed + " of " + checked + (checked == 1 ? " scenario passes" : " scenarios pass")
                                + (pending ? " so far · " : " · "))
                + (problems == 0
                        ? (state.checkResults() == CheckResults.NONE ? "checking…" : "no problems")
                        : problems == 1 ? "1 problem" : problems + " problems");
    }
}
