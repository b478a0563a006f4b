package dev.ponder.editor.view.status;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.design.Design;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.analysis.check.CheckResults;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.SituationEdits;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.workspace.Document;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Preview;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.situation.Situation;
import java.awt.Dimension;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The Problems tab: the design's errors and warnings, beside each goal's share of wins. Clicking a problem selects its place. */
@SuppressWarnings("serial")
public final class ProblemsPanel extends JPanel {
    private static final int INSETS = 5;
    private static final int WIDE = 420;
    private static final int ROW_GAP = 7;
    private static final double LETTER_WIDTH = 6.1;

    private final transient Workspace workspace;
    private final JLabel none = Controls.named(Controls.label("", "muted"), "No problems");
    private final LineList<ProblemLine> list;
    private final JScrollPane scroller;
    private final SharesPanel shares;
    private transient @Nullable Scorer shownScorer;
    private transient @Nullable CheckResults shownResults;
    private transient @Nullable Document shownDocument;
    private int lines = 1;

    public ProblemsPanel(Workspace workspace) {
        super(new MigLayout("insets 3 0 2 0, gap 0, fill", "[0:0,grow,fill][196:28%:280,fill]", "[0:0,grow,fill]"));
        this.workspace = workspace;
        setOpaque(false);
        list = new LineList<>("Problems", ProblemLine.LINE_HEIGHT + ROW_GAP, this::visit, line -> {});
        scroller = Controls.scrolling(Controls.styled(list, "canvas"));
        shares = new SharesPanel(workspace);
        JPanel left = Controls.panel("insets 0, fill, hidemode 3, wrap", "[0:0,grow,fill]", "");
        left.add(none, "gapleft 18, wmin 0");
        left.add(scroller, "hmin 0, growy, pushy");
        add(left);
        add(shares);
        scroller.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                fitRows();
            }
        });
        workspace.listen(this::show);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, shares.heightWanted() + UIScale.scale(INSETS));
    }

    private void show(EditorState state) {
        Scorer scorer = state.evaluation().scorer();
        if ((scorer == shownScorer && state.checkResults() == shownResults && state.document() == shownDocument)
                || state.isDragging()) {
            return;
        }
        shownScorer = scorer;
        shownDocument = state.document();
        shownResults = state.checkResults();
        list.show(state.findings().stream()
                .map(finding -> new ProblemLine(
                        finding, where(scorer.design(), finding.problem().place()), () -> lines))
                .toList());
        shares.show(state.checkResults());
        none.setText(state.checkResults() == CheckResults.NONE ? "Checking…" : "The design has no problems.");
        none.setVisible(list.lines().isEmpty());
        fitRows();
    }

    private static String where(Design design, Place place) {
        Named named = design.at(place);
        String label = place.section() == Section.DESIGN || named == null ? "Design" : named.label();
        return place.path().isEmpty() ? label : where(design, place.parent()) + " › " + label;
    }

    /** Gives every row as many lines as the longest message needs. */
    private void fitRows() {
        int letters = list.lines().stream()
                .mapToInt(line -> line.tip().length())
                .max()
                .orElse(0);
        double room = Math.max(1, ScaledGraphics.unscaled(scroller.getWidth()) - 2 * ProblemLine.INDENT);
        lines = (int) Math.max(1, Math.min(room < WIDE ? 3 : 2, Math.ceil(letters * LETTER_WIDTH / room)));
        list.setFixedCellHeight(UIScale.scale(lines * ProblemLine.LINE_HEIGHT + ROW_GAP));
    }

    private void visit(ProblemLine line) {
        workspace.select(line.finding().problem().place());
        Situation example = line.finding().example();
        if (example != null) {
            workspace.chooseScenario(Preview.DEFAULTS);
            workspace.trySituation(
                    before -> SituationEdits.normalised(example, workspace.now().catalog()));
        }
    }
}
