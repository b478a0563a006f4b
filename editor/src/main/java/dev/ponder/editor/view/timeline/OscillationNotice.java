package dev.ponder.editor.view.timeline;

import dev.ponder.design.Design;
import dev.ponder.design.Severity;
import dev.ponder.editor.analysis.MomentumAdvice;
import dev.ponder.editor.analysis.MomentumSearch;
import dev.ponder.editor.analysis.Oscillation;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.editor.workspace.BackgroundWorker;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.text.Decimals;
import dev.ponder.text.Rounding;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The warning under the timeline that an agent oscillates between two goals. It offers the momentum that stops it. */
@SuppressWarnings("serial")
final class OscillationNotice extends JPanel {
    private record Request(Design design, Oscillation oscillation, boolean editsProfile) {
        /** A cheap test: comparing every frame of a long oscillation would cost more than it saves. */
        boolean isSameAs(@Nullable Request other) {
            return other != null
                    && design == other.design
                    && editsProfile == other.editsProfile
                    && oscillation.switches() == other.oscillation.switches()
                    && oscillation.frames().get(0) == other.oscillation.frames().get(0);
        }
    }

    private record Result(Oscillation oscillation, MomentumAdvice advice) {}

    private final transient Workspace workspace;
    private final transient BackgroundWorker<Request, Result> search;
    private final JLabel text = Controls.named(Controls.label("", "caption"), "Flipping");
    private final JButton apply;
    private transient @Nullable Request requested;
    private transient @Nullable MomentumAdvice advice;

    OscillationNotice(Workspace workspace) {
        super(new MigLayout("insets 0 18 3 18, gap 6, hidemode 3", "", "[20!]"));
        this.workspace = workspace;
        MomentumSearch momentum = new MomentumSearch();
        search = new BackgroundWorker<>(
                workspace,
                request -> new Result(
                        request.oscillation(),
                        momentum.advise(request.design(), request.oscillation(), request.editsProfile())),
                this::showResult);
        apply = Controls.button("Apply momentum", "link", () -> {
            if (advice != null) {
                workspace.edit("Add Momentum", advice::applyTo);
            }
        });
        text.setIcon(Controls.icon(14, 14, (owner, g) -> StatusIcons.severity(g, Severity.WARNING, 7, 7)));
        add(text, "wmin 0");
        add(apply, "wmin pref");
        setOpaque(false);
        setVisible(false);
    }

    void show(@Nullable Oscillation oscillation) {
        if (workspace.now().isDragging()) {
            return;
        }
        if (oscillation == null) {
            requested = null;
            setVisible(false);
            return;
        }
        Request request = new Request(
                workspace.now().design(), oscillation, workspace.now().isEditingProfile());
        if (!request.isSameAs(requested)) {
            requested = request;
            search.ask(request);
        }
    }

    private void showResult(Result result) {
        Oscillation oscillation = result.oscillation();
        MomentumAdvice found = result.advice();
        advice = found;
        String momentum = Decimals.exact(found.momentum());
        String duration = TimeFormat.length(Rounding.significant(oscillation.to() - oscillation.from(), 2));
        String fact = "%s and %s flip %d times in %s."
                .formatted(oscillation.one().label(), oscillation.other().label(), oscillation.switches(), duration);
        text.setText(fact
                + switch (found.finding()) {
                    case MOMENTUM, MENDED -> "";
                    case UNEXPLAINED -> " Their scores do not explain it; see Events.";
                    case FAILS -> " One keeps failing, so momentum cannot help.";
                    case DROPS_OUT -> " One keeps dropping out, so momentum cannot help.";
                    case PRIORITY -> " Priority decides, so momentum cannot help.";
                    case SWINGS -> " Their scores swing too far for momentum.";
                    case UNKNOWN -> " This design does not have both.";
                });
        Controls.withTip(text, text.getText());
        apply.setText("Stop it with momentum " + momentum + (found.profile() == null ? "" : " for " + found.profile()));
        Controls.withTip(
                apply,
                "Gives " + (oscillation.isOfOneGoal() ? "the goal" : "both goals") + " a momentum of at least "
                        + momentum
                        + ", a bonus for the goal in hand. Chosen again over these frames with that, the agent switches once at most.");
        apply.setVisible(found.finding() == MomentumAdvice.Finding.MOMENTUM);
        setVisible(requested != null && found.finding() != MomentumAdvice.Finding.MENDED);
    }
}
