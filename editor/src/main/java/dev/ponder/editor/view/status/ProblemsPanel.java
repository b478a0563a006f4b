package dev.ponder.editor.view.status;

import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Severity;
import dev.ponder.editor.chart.Ink;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Line;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.view.kit.Marks;
import dev.ponder.editor.workspace.Evaluation;
import dev.ponder.editor.workspace.Work;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.score.Scorer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The design's problems, each a click from its place. */
@SuppressWarnings("serial")
public final class ProblemsPanel extends JPanel {
    private record Entry(Severity severity, Place place, String where, String message) implements Line {

        @Override
        public int indent() {
            return 38;
        }

        @Override
        public void paint(Ink ink, double middle, double right) {
            Marks.severity(ink, severity, 24, middle);
            double end = indent() + ink.color(Palette.MUTED).text(where, indent(), middle, right * 0.4) + 10;
            ink.color(Palette.TEXT).text(message, end, middle, right - end);
        }

        @Override
        public String tip() {
            return toString();
        }

        @Override
        public String toString() {
            return severity.word() + " in " + where + ": " + message;
        }
    }

    private static final int ROW_HEIGHT = 22;
    private static final int MOST_ROWS = 4;

    private final JLabel none = Controls.label("The design has no problems.", "muted");
    private final LineList<Entry> list;
    private transient @Nullable Scorer shown;

    public ProblemsPanel(Workspace workspace) {
        super(new MigLayout("insets 2 0 4 0, fill, hidemode 3, wrap", "[0:0,grow,fill]", ""));
        setOpaque(false);
        list = new LineList<>("Problems", ROW_HEIGHT, entry -> workspace.select(entry.place()), entry -> {});
        add(none, "gapleft 18, gaptop 4");
        add(Controls.scrolling(Controls.styled(list, "canvas")), "hmin 0, growy, pushy");
        workspace.listen(this::show);
    }

    private void show(Work work) {
        Evaluation evaluation = work.evaluation();
        // Coming or going in mid-drag would resize the plot under the mouse.
        if (evaluation.scorer() == shown || work.isDragging()) {
            return;
        }
        shown = evaluation.scorer();
        Design design = evaluation.design();
        List<Entry> entries = new ArrayList<>();
        evaluation
                .problems()
                .forEach(problem -> entries.add(new Entry(
                        problem.severity(), problem.place(), design.describe(problem.place()), problem.message())));
        entries.sort(Comparator.comparing(Entry::severity));
        list.show(entries);
        list.setVisibleRowCount(Math.min(MOST_ROWS, entries.size()));
        none.setVisible(entries.isEmpty());
        revalidate();
    }
}
