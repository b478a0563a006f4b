package dev.ponder.editor.view.status;

import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.analysis.check.CheckResults;
import dev.ponder.editor.analysis.check.WinShares;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.view.kit.ListLine;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.score.ScoringContext;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** Each goal's share of the wins in the checks' sample, as bars. */
@SuppressWarnings("serial")
final class SharesPanel extends JPanel {
    private static final int ROW_HEIGHT = 17;
    private static final int ROWS_IN_VIEW = 7;
    private static final int PERCENT_ROOM = 42;

    /** Has a task of {@link ScoringContext#NO_TASK} for the situations in which no goal won. */
    private record Bar(CheckResults checkResults, int task, String name, int wins) implements ListLine {
        @Override
        public Object key() {
            return name;
        }

        @Override
        public int indent() {
            return 10;
        }

        @Override
        public void paint(ScaledGraphics g, double middle, double right) {
            WinShares shares = checkResults.shares();
            double start = 0.52 * right;
            double width = right - PERCENT_ROOM - start;
            g.font(-1, false).color(wins == 0 || task == ScoringContext.NO_TASK ? Palette.MUTED : Palette.TEXT);
            g.text(name, indent(), middle, start - indent() - 4);
            g.textRight(shares.percent(wins), right, middle, PERCENT_ROOM);
            if (wins > 0) {
                double most = Math.max(shares.idle(), shares.goals().get(0).wins());
                g.color(
                                task == ScoringContext.NO_TASK
                                        ? Palette.MUTED.color()
                                        : Palette.ofTask(checkResults.design(), task))
                        .fill(ScaledGraphics.box(start, middle - 4, Math.max(2, width * wins / most), 8, 2));
            }
        }

        @Override
        public String tip() {
            return "%s won %s of %s situations%s"
                    .formatted(
                            name,
                            WinShares.count(wins),
                            WinShares.count(checkResults.shares().sample()),
                            wins > 0
                                    ? ""
                                    : ". That is a problem only if it is listed: it may win in rarer ones, or when a goal above it has no plan.");
        }

        @Override
        public String toString() {
            return name + ", " + checkResults.shares().percent(wins);
        }
    }

    private final JLabel title = Controls.named(Controls.label(" ", "caption"), "Sample");
    private final LineList<Bar> list;

    SharesPanel(Workspace workspace) {
        super(new MigLayout("insets 0, gap 0, fill, wrap", "[0:0,grow,fill]", "[][0:0,grow,fill]"));
        setOpaque(false);
        list = new LineList<>(
                "Shares of wins",
                ROW_HEIGHT,
                bar -> {
                    int task = bar.task() == ScoringContext.NO_TASK
                            ? -1
                            : workspace.now().catalog().indexOf(Section.TASK, bar.name());
                    if (task >= 0) {
                        workspace.select(new Place(Section.TASK, task));
                    }
                },
                bar -> {});
        add(title, "gapleft 10, wmin 0");
        add(Controls.scrolling(Controls.styled(list, "canvas")));
    }

    /** Returns a height that cuts no bar in two. */
    int heightWanted() {
        return title.getPreferredSize().height + ROWS_IN_VIEW * list.getFixedCellHeight();
    }

    void show(CheckResults checkResults) {
        WinShares shares = checkResults.shares();
        List<Bar> bars = new ArrayList<>();
        shares.goals().forEach(share -> bars.add(new Bar(checkResults, share.task(), share.goal(), share.wins())));
        if (shares.idle() > 0 && !bars.isEmpty()) {
            bars.add(0, new Bar(checkResults, ScoringContext.NO_TASK, "No goal", shares.idle()));
        }
        list.show(bars);
        title.setText(bars.isEmpty() ? " " : "Wins in a sample of " + WinShares.count(shares.sample()));
        Controls.withTip(
                title,
                "The scenarios, and situations drawn at random from the inputs' ranges for each profile. Your game will meet some far more often than others."
                        + (checkResults.unsettled() == 0
                                ? ""
                                : " The search for a win was cut short for " + checkResults.unsettled()
                                        + " of the goals with none."));
    }
}
