package dev.ponder.editor.view.plan;

import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.LineList;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Shows the predicted state after the step that was last clicked. It takes no room until then. */
@SuppressWarnings("serial")
final class PredictedPanel extends JPanel {
    private static final int MAX_ROWS = 7;

    private final JLabel heading = Controls.named(Controls.label("", "heading"), "Predicted state heading");
    private final LineList<PredictedLine> list =
            new LineList<>("Predicted state", PredictedLine.HEIGHT, line -> {}, line -> {});

    PredictedPanel() {
        super(new MigLayout("insets 0, gap 0 6, fillx, wrap", "[0:0,grow,fill]", ""));
        setOpaque(false);
        add(new JSeparator());
        add(heading, "gapleft 18, wmin 0");
        add(Controls.scrolling(Controls.styled(list, "canvas")));
    }

    /** Takes the row under the cursor, which need not be a step. */
    void show(@Nullable PlanLine line) {
        PlanTreeNode step =
                line instanceof PlanLine.NodeLine row && !row.node().after().isEmpty() ? row.node() : null;
        setVisible(step != null);
        if (step != null) {
            heading.setText("PREDICTED AFTER STEP " + step.mark() + ": " + step.label());
            list.setVisibleRowCount(Math.min(MAX_ROWS, step.after().size()));
            list.show(step.after().stream().map(PredictedLine::new).toList());
            revalidate();
        }
    }
}
